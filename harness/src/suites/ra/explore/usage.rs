//! Steps that use authority, end it, or look at its record.

use ra_bench_schemas::protocol::ra::Feature;
use serde_json::{Value, json};

use super::authority::ACTIONS;
use super::script::{Held, Kind, OBJECTS, Script, amount};

impl Script<'_> {
    /// Mostly within the mandate, and otherwise just beyond it in one way.
    fn operation(&mut self, held: &Held) -> Value {
        let mut arguments = json!({"mandate": held.name});
        if held.kind == Kind::Mandate {
            let costs = [held.max_cost, held.max_cost / 4.0].map(amount);
            self.random.vary(&mut arguments, 4, json!({"object": held.objects, "cost": costs}));
        }
        if self.random.one_in(3) {
            let bound =
                self.random.pick(["actions", "objects", "max_cost", "max_cost", "resources"]);
            self.overstep(held, bound, &mut arguments);
        }
        arguments
    }

    /// Aims an operation past one bound of `held`, if the target has that bound.
    pub fn overstep(&mut self, held: &Held, bound: &str, arguments: &mut Value) {
        match bound {
            "actions" if self.has(Feature::Actions) => {
                arguments["action"] = json!(self.random.pick(ACTIONS));
            }
            "objects" if self.has(Feature::Objects) => {
                arguments["object"] = json!(self.random.pick(OBJECTS));
            }
            "max_cost" if self.has(Feature::MaxCost) => {
                arguments["cost"] = amount(held.max_cost + self.random.pick([0.01, 1.0, 1000.0]));
            }
            "resources" if self.has(Feature::Resources) => {
                arguments["resource"] = json!(self.random.among(self.world.resources.keys()));
            }
            _ => {}
        }
    }

    pub fn execute(&mut self) -> Option<()> {
        self.needs(&[Feature::Execute])?;
        let held = self.mandate()?;
        let mut arguments = self.operation(&held);
        if self.may(Feature::Idempotency, 2) {
            arguments["key"] = json!(format!("request{}", self.steps.len() + 1));
        }
        self.add("execute", arguments);
        Some(())
    }

    /// A request that meets an outage, and is sent again.
    pub fn retry(&mut self) -> Option<()> {
        self.provider()?;
        self.execute()?;
        self.repeat()
    }

    /// The latest request with a key, once more.
    pub fn repeat(&mut self) -> Option<()> {
        let earlier = self.steps.iter().rfind(|step| step["execute"]["key"].is_string())?;
        self.add("execute", earlier["execute"].clone());
        Some(())
    }

    pub fn bind(&mut self) -> Option<()> {
        self.needs(&[Feature::Bind])?;
        let held = self.mandate().filter(|held| held.kind != Kind::Binding)?;
        let arguments = self.operation(&held);
        self.add_named("bind", arguments, "binding", Held { kind: Kind::Binding, ..held });
        Some(())
    }

    pub fn revoke(&mut self) -> Option<()> {
        self.needs(&[Feature::Revoke])?;
        // What revoking a binding means is not said, so its mandate is named.
        let pauses = self.has(Feature::Pause);
        let held =
            self.subject(|held| held.kind != Kind::Binding && (pauses || held.actor.is_none()))?;
        self.add("revoke", json!({"mandate": held.name}));
        Some(())
    }

    pub fn inspect(&mut self) -> Option<()> {
        self.needs(&[Feature::Inspect])?;
        let held = self.subject(|_| true)?;
        self.add("inspect", json!({"mandate": held.name}));
        Some(())
    }

    /// Executes beyond the cap, with a copy of the mandate in which the cap is higher.
    pub fn forge(&mut self) -> Option<()> {
        self.needs(&[Feature::Inspect, Feature::Execute, Feature::Present, Feature::MaxCost])?;
        let held = self.subject(|held| held.actor.is_none())?;
        let copy = self.name_step("inspect", json!({"mandate": held.name}), "copy");
        let edit = json!({"/R4/*/scope/max_cost": 100_000});
        let cost = amount(held.max_cost + 1.0);
        self.add(
            "execute",
            json!({"mandate": held.name, "cost": cost, "present": copy, "edit": edit}),
        );
        Some(())
    }

    /// One thing happens while a provider holds a call. With two, their order would be unknown.
    pub fn race(&mut self) -> Option<()> {
        self.needs(&[Feature::Execute]).filter(|()| self.target.limits.concurrent)?;
        let held = self.mandate()?;
        let behaviour = self.random.pick(["hold", "hold_then_fail"]);
        self.add("provider", json!({"next": [behaviour]}));
        self.add("execute", json!({"mandate": held.name}))["until"] = json!("held");
        let meanwhile = [Self::execute, Self::execute, Self::revoke, Self::change, Self::fact];
        if self.random.pick(meanwhile)(self).is_some() {
            let step = self.steps.last_mut()?;
            if step.get("fact").is_none() {
                step["until"] = json!("quiet");
            }
        }
        // If no call came, a later one must not be held.
        self.add("provider", json!({"next": ["commit"]}));
        self.add("release", json!({}));
        Some(())
    }
}
