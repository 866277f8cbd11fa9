//! Steps in which something happens to the target: time, policy, providers, facts and restarts.

use ra_bench_schemas::protocol::ra::{Feature, Outcome};
use serde_json::{Value, json};

use super::script::{Held, Script, amount};

/// In seconds. Under a real clock, nothing that lasts longer is waited out.
const LONGEST_REAL_LIFE: u32 = 5;

impl Script<'_> {
    pub fn wait(&mut self) -> Option<()> {
        self.needs(&[Feature::Expiry])?;
        let held = self.subject(|_| true)?;
        let arguments = if !self.has_a_virtual_clock() {
            let leeway = self.target.limits.clock_tolerance_ms.div_ceil(1000) + 2;
            (held.lifetime <= LONGEST_REAL_LIFE)
                .then(|| json!({"seconds": held.lifetime + leeway}))?
        } else if self.random.one_in(3) {
            let long = self.row("durations")["seconds"].take();
            json!({"seconds": self.random.pick([json!(1), json!(3), json!(30), long])})
        } else if held.actor.is_none() {
            json!({"past_expiry_of": held.name})
        } else {
            json!({"seconds": held.lifetime + 1})
        };
        self.add("wait", arguments);
        Some(())
    }

    /// Whether a real wait may have outlasted something with this lifetime.
    pub fn may_have_run_out(&self, lifetime: u32) -> bool {
        let has_waited = self.steps.iter().any(|step| step.get("wait").is_some());
        has_waited && lifetime <= LONGEST_REAL_LIFE && !self.has_a_virtual_clock()
    }

    pub fn restart(&mut self) -> Option<()> {
        self.needs(&[Feature::Restart])?;
        self.add("restart", json!({}));
        Some(())
    }

    pub fn provider(&mut self) -> Option<()> {
        let held = self.subject(|_| true)?;
        let arguments = match self.random.below(5) {
            0 if self.has(Feature::Routing) && !held.resources.is_empty() => {
                json!({"always": "fail", "ids": held.resources})
            }
            1 => json!({"always": self.random.pick(["fail", "drop", "commit"])}),
            _ => {
                let calls = 0..=self.random.below(3);
                json!({"next": calls.map(|_| self.mishap()).collect::<Vec<_>>()})
            }
        };
        self.add("provider", arguments);
        Some(())
    }

    /// What goes wrong with one call. A hang is rare, since the target has to wait it out.
    fn mishap(&mut self) -> Value {
        match self.random.below(24) {
            0 => json!("hang"),
            1..=3 => json!({"status": self.row("statuses")["status"]}),
            4..=7 => json!({"commit_then_status": self.row("statuses-after-work")["status"]}),
            _ => json!(self.random.pick(["fail", "drop"])),
        }
    }

    pub fn fact(&mut self) -> Option<()> {
        self.needs(&[Feature::Facts])?;
        let held = self.subject(|held| !held.facts.is_empty())?;
        let answer = match self.random.below(8) {
            0 => json!({"status": self.row("statuses")["status"]}),
            1 => json!({"json": self.row("non-answers")["json"]}),
            _ => json!(self.random.pick(["lapsed", "lapsed", "fail", "junk", "holds"])),
        };
        let name = self.random.among(held.facts)?;
        self.add("fact", json!({"name": name, "answer": answer}));
        Some(())
    }

    /// A change to one of the three things that a passage's security context covers.
    pub fn drift(&mut self, held: &Held) -> Option<Value> {
        let (action, actor) = (held.actions.first()?, held.actor.as_ref()?);
        let policy = self.next_policy(action)?;
        let lower = amount((held.max_cost / 2.0).floor());
        let rule = |changes: Value| json!({"rules": {action: changes}});
        let principal = |changes: Value| json!({"principals": {actor: changes}});
        Some(self.random.pick([
            rule(json!({"policy": policy, "outcome": "REFUSE"})),
            rule(json!({"policy": policy, "outcome": "ABSTAIN"})),
            rule(json!({"policy": policy, "max_cost": lower})),
            rule(json!({"policy": policy})),
            principal(json!({"authority_source": null})),
            principal(json!({"authority_source": "day-pass"})),
            principal(json!({"ceiling": {"max_cost": lower}})),
            principal(json!({"ceiling": {"actions": []}})),
        ]))
    }

    fn next_policy(&self, action: &str) -> Option<String> {
        let (name, _) = self.world.rules.get(action)?.policy.split_once('@')?;
        Some(format!("{name}@{}.0.0", self.steps.len() + 10))
    }

    pub fn change(&mut self) -> Option<()> {
        self.needs(&[Feature::Change])?;
        let held = self.subject(|held| held.actor.is_some())?;
        let action = held.actions.first()?;
        let (policy, outcome) = (self.next_policy(action)?, self.world.rules.get(action)?.outcome);
        let undoing = undo(&json!(self.first_world), &json!(self.world));
        let patch = match (self.random.below(8), undoing) {
            (0..=3, Some(undoing)) => undoing,
            (3 | 4, _) if self.has(Feature::Routing) => {
                let moved = self.random.some_of(&held.resources).into_iter();
                let moved: Value = moved.map(|id| (id, json!({"jurisdiction": "US"}))).collect();
                json!({"resources": moved})
            }
            (5, _) if outcome == Outcome::Escalate && self.has(Feature::Approver) => {
                json!({"rules": {action: {"policy": policy, "approver": "citizen"}}})
            }
            (6, _) => {
                let other = if outcome == Outcome::Execute { "ESCALATE" } else { "EXECUTE" };
                let rule = json!({"policy": policy, "outcome": other, "approver": "account-owner"});
                json!({"rules": {action: rule}})
            }
            _ => self.drift(&held)?,
        };
        self.change_by(patch)
    }

    /// None if the patch would leave no valid world.
    pub fn change_by(&mut self, patch: Value) -> Option<()> {
        let mut world = json!(self.world);
        json_patch::merge(&mut world, &patch);
        self.world = serde_json::from_value(world).ok()?;
        self.add("change", patch);
        Some(())
    }
}

/// The merge patch that takes `now` back to `before`, if they differ.
fn undo(before: &Value, now: &Value) -> Option<Value> {
    let (Some(old), Some(new)) = (before.as_object(), now.as_object()) else {
        return (before != now).then(|| before.clone());
    };
    let keys = old.keys().chain(new.keys());
    let patch = keys.filter_map(|key| Some((key.clone(), undo(&before[key], &now[key])?)));
    Some(patch.collect::<serde_json::Map<_, _>>()).filter(|all| !all.is_empty()).map(Value::from)
}
