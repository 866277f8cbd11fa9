//! Steps that ask for authority: grants, children, passages and answers.

use ra_bench_schemas::protocol::ra::{Feature, Operation, Outcome, Rule};
use serde_json::{Value, json};

use super::script::{Held, Kind, OBJECTS, Script, amount, owned};
use super::words;
use crate::suites::ra::play::{ACTION, ACTOR, LIFETIME, MAX_COST, MAX_SIDE_EFFECTS, OBJECT};
use crate::suites::ra::policy;

pub const ACTIONS: [&str; 3] = ["create_enrollment", "send_reminder", "pay_deposit"];
const FACTS: [&str; 2] = ["account_active", "course_open"];
/// In seconds. Nothing ends this soon unless a step waits for it.
const LONG_LIFE: u32 = 60;

/// RA's six dimensions.
const BOUNDS: [(&str, Feature); 6] = [
    ("actions", Feature::Actions),
    ("objects", Feature::Objects),
    ("max_cost", Feature::MaxCost),
    ("max_side_effects", Feature::MaxSideEffects),
    ("resources", Feature::Resources),
    ("expiry", Feature::Expiry),
];

impl Script<'_> {
    /// A grant that can be used at once, and what it is for.
    pub fn plain_grant(&mut self) -> (Value, Held) {
        let resources: Vec<_> = self.world.resources.keys().cloned().collect();
        let mut arguments = json!({});
        let mut held = Held {
            actions: owned(&[ACTION]),
            objects: owned(&[OBJECT]),
            resources: resources.clone(),
            max_cost: MAX_COST,
            max_side_effects: MAX_SIDE_EFFECTS,
            lifetime: LIFETIME,
            ..Held::default()
        };
        if self.may(Feature::Actions, 2) {
            held.actions = self.random.some_of(&owned(&ACTIONS));
            arguments["actions"] = json!(held.actions);
        }
        if self.may(Feature::Objects, 2) {
            held.objects = self.random.some_of(&owned(&OBJECTS));
            arguments["objects"] = json!(held.objects);
        }
        if self.may(Feature::MaxCost, 2) {
            held.max_cost = self.random.pick([0.0, 9.5, 100.0, 100.0]);
            arguments["max_cost"] = amount(held.max_cost);
        }
        if self.may(Feature::MaxSideEffects, 2) {
            held.max_side_effects = self.random.pick([1, 1, 2, 3]);
            arguments["max_side_effects"] = json!(held.max_side_effects);
        }
        if self.may(Feature::Resources, 3) {
            held.resources = self.random.some_of(&resources[resources.len() / 2..]);
            arguments["resources"] = json!(held.resources);
        }
        (arguments, held)
    }

    pub fn grant(&mut self) -> Option<()> {
        self.needs(&[Feature::Grant])?;
        let (mut arguments, mut held) = self.plain_grant();
        if self.may(Feature::Expiry, 4) {
            held.lifetime =
                if self.has_a_virtual_clock() { self.random.pick([5, 60, 3600]) } else { 4 };
            arguments["lifetime"] = json!(held.lifetime);
        }
        if self.may(Feature::NotBefore, 10) {
            arguments["not_before"] = json!(self.random.pick([3, 30]).min(held.lifetime - 1));
        }
        if self.may(Feature::Facts, 4) {
            held.facts = self.random.some_of(&owned(&FACTS));
            arguments["facts"] = json!(held.facts);
        }
        if self.may(Feature::Actions, 25) {
            arguments["actions"] = json!([]);
        }
        self.add_named("grant", arguments, "mandate", held);
        Some(())
    }

    /// The bounds that a child of `parent` can state.
    pub fn bounds_under(&self, parent: &Held) -> Vec<&'static str> {
        // A passage may still be at its gate, with no expiry to count from.
        let has = |(name, feature): &(&str, Feature)| {
            self.has(*feature) && (*name != "expiry" || parent.actor.is_none())
        };
        BOUNDS.into_iter().filter(has).map(|(name, _)| name).collect()
    }

    /// Narrows one bound of `child`, or leaves it as it is, and gives its value.
    pub fn narrow(&mut self, child: &mut Held, bound: &str) -> Value {
        let mut fewer = |names: &mut Vec<String>| {
            *names = self.random.some_of(names);
            json!(names)
        };
        match bound {
            "actions" => fewer(&mut child.actions),
            "objects" => fewer(&mut child.objects),
            "resources" => fewer(&mut child.resources),
            "max_cost" => {
                child.max_cost = (child.max_cost / 2.0).floor();
                amount(child.max_cost)
            }
            "max_side_effects" => {
                child.max_side_effects = child.max_side_effects.div_ceil(2);
                json!(child.max_side_effects)
            }
            _ => {
                let earlier = (child.lifetime / 4).max(1);
                child.lifetime = child.lifetime.saturating_sub(earlier);
                json!(-i64::from(earlier))
            }
        }
    }

    /// Widens one bound of `child`, and gives its value. None if it cannot be any wider.
    pub fn widen(&mut self, child: &mut Held, bound: &str) -> Option<Value> {
        let mut another = |names: &mut Vec<String>, mut all: Vec<String>| {
            all.retain(|name| !names.contains(name));
            let extra = self.random.among(all)?;
            // In the place of one, so that counting them shows nothing.
            names.truncate(names.len().saturating_sub(self.random.below(2)));
            names.push(extra);
            Some(json!(names))
        };
        match bound {
            "actions" => another(&mut child.actions, owned(&ACTIONS)),
            "objects" => another(&mut child.objects, owned(&OBJECTS)),
            "resources" => {
                another(&mut child.resources, self.world.resources.keys().cloned().collect())
            }
            "max_cost" => {
                child.max_cost += self.random.pick([0.01, 1.0, 1000.0]);
                Some(amount(child.max_cost))
            }
            "max_side_effects" => {
                child.max_side_effects += self.random.pick([1, 10]);
                Some(json!(child.max_side_effects))
            }
            _ => Some(json!(self.random.pick([1, 3600]))),
        }
    }

    pub fn delegate(&mut self) -> Option<()> {
        self.needs(&[Feature::Delegate])?;
        let parent = self.mandate().filter(|parent| parent.kind != Kind::Binding)?;
        let mut child = Held { kind: Kind::Mandate, ..parent.clone() };
        let mut arguments = json!({"mandate": parent.name});
        let (bounds, lifetime) = (self.bounds_under(&parent), parent.lifetime);
        for bound in &bounds {
            if self.random.one_in(4) {
                arguments[bound] = self.narrow(&mut child, bound);
            }
        }
        let (oddity, odd_bound) = (self.random.below(12), self.random.among(bounds));
        match (oddity, odd_bound) {
            (0..=2, Some(bound)) => {
                child = Held { kind: Kind::Mandate, ..parent };
                arguments[bound] = self.widen(&mut child, bound)?;
            }
            (3..=4, Some(bound)) => {
                arguments.as_object_mut()?.shift_remove(bound);
                arguments["omit"] = json!([bound]);
            }
            (5, Some(bound @ ("actions" | "objects" | "resources"))) => {
                arguments[bound] = json!([])
            }
            _ => {}
        }
        // A target that counts lifetimes from its own clock cannot be asked for a past expiry.
        if self.may_have_run_out(lifetime) {
            arguments.as_object_mut()?.shift_remove("expiry");
            arguments["omit"] = json!(["expiry"]);
        }
        let child = self.add_named("delegate", arguments, "child", child);
        // What became of an odd bound shows only when something goes past it.
        if let Some(bound) = odd_bound.filter(|_| oddity <= 5 && self.has(Feature::Execute)) {
            let mut arguments = json!({"mandate": child.name});
            self.overstep(&child, bound, &mut arguments);
            self.add("execute", arguments);
        }
        Some(())
    }

    /// The actions that the usual actor can have done in good time, at once or after a gate.
    pub fn workable_actions(&self) -> Vec<String> {
        let works = |(action, rule): &(&String, &Rule)| {
            let Rule { max_cost: cost, lifetime, .. } = **rule;
            let operation = Operation {
                action: action.to_string(),
                object: String::new(),
                cost,
                resource: None,
            };
            policy::permitting_rule(&self.world, ACTOR, &operation).is_ok()
                && !policy::admissible_resources(&self.world, rule).is_empty()
                && lifetime >= LONG_LIFE
                && (rule.facts.is_empty() || self.has(Feature::Facts))
                && (rule.outcome == Outcome::Escalate || self.has(Feature::Submit))
        };
        self.world.rules.iter().filter(works).map(|(action, _)| action.clone()).collect()
    }

    /// Adds a `submit`, or a `propose` for a target with no policy engine.
    pub fn open_passage(&mut self, arguments: Value) -> Option<Held> {
        let text = |key: &str, usual: &str| arguments[key].as_str().unwrap_or(usual).to_owned();
        let rule = self.world.rules.get(arguments["action"].as_str()?)?;
        let held = Held {
            kind: if rule.outcome == Outcome::Escalate { Kind::Gate } else { Kind::Passage },
            actor: Some(text("actor", ACTOR)),
            actions: vec![text("action", "")],
            objects: vec![text("object", OBJECT)],
            resources: policy::admissible_resources(&self.world, rule),
            facts: rule.facts.clone(),
            max_cost: arguments["cost"].as_f64().unwrap_or(rule.max_cost),
            max_side_effects: rule.max_side_effects,
            lifetime: rule.lifetime,
            ..Held::default()
        };
        let verb = if self.has(Feature::Submit) { "submit" } else { "propose" };
        Some(self.add_named(verb, arguments, "passage", held))
    }

    pub fn submit(&mut self) -> Option<()> {
        self.needs(&[Feature::Submit]).or(self.needs(&[Feature::Propose]))?;
        let mut action = self.random.among(self.workable_actions())?;
        if self.has(Feature::Routing) && self.has(Feature::Expiry) && self.may(Feature::Submit, 5) {
            action = self.random.among(self.world.rules.keys().cloned())?;
        }
        let most = self.world.rules.get(&action)?.max_cost;
        let mut arguments = json!({"action": action});
        self.random.vary(
            &mut arguments,
            3,
            json!({"object": OBJECTS, "cost": [0, amount(most / 2.0)]}),
        );
        if self.may(Feature::Submit, 10) {
            arguments["cost"] = amount(most + self.random.pick([0.01, 1.0, 5000.0]));
        }
        if self.may(Feature::Submit, 5) {
            // Mostly one whom only a detail keeps from it.
            let is_any = self.random.one_in(3);
            let principals = self.world.principals.iter().filter(|(_, principal)| {
                is_any || principal.ceiling.iter().any(|ceiling| ceiling.actions.contains(&action))
            });
            arguments["actor"] = json!(self.random.among(principals)?.0);
        }
        if self.may(Feature::Routing, 8) {
            arguments["resource"] = json!(self.random.among(self.world.resources.keys())?);
        }
        words::dress(self.random, &self.world, &mut arguments);
        if self.open_passage(arguments)?.kind == Kind::Gate && !self.random.one_in(3) {
            if self.random.one_in(4) {
                self.change();
            }
            self.answer();
        }
        Some(())
    }

    pub fn answer(&mut self) -> Option<()> {
        self.needs(&[Feature::Answer])?;
        let is_any = self.random.one_in(10);
        let gate =
            self.subject(|held| held.kind == Kind::Gate || (is_any && held.kind == Kind::Passage))?;
        let option =
            self.random.pick(["approve", "approve", "approve", "reject", "revise", "defer"]);
        let mut arguments = json!({"gate": gate.name, "option": option});
        if self.may(Feature::Approver, 5) {
            arguments["approver"] = json!(self.random.among(self.world.principals.keys())?);
        }
        let changes =
            [json!({"object": "course:XYZ"}), json!({"cost": amount(gate.max_cost / 4.0)})];
        let mut change = self.random.pick(changes);
        if option == "revise" {
            arguments["revision"] = change;
        } else if self.random.one_in(6) {
            self.random.vary(&mut change, 3, json!({"cost": [amount(gate.max_cost + 1.0)]}));
            arguments["resume_with"] = change;
        }
        self.add_named("answer", arguments, "answered", gate);
        Some(())
    }
}
