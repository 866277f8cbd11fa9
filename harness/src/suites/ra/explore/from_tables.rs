//! Steps that come from the tables which the bundled cases use.

use ra_bench_schemas::protocol::ra::Feature;
use serde_json::{Value, json};

use super::script::{Kind, Script};

impl Script<'_> {
    pub fn row(&mut self, table: &str) -> Value {
        self.tables.draw(self.random, table, "name")
    }

    /// A mandate for one awkward value, and then a use or a child with the value beside it.
    pub fn look_alike(&mut self) -> Option<()> {
        self.needs(&[Feature::Grant, Feature::Execute])?;
        let (feature, bound, field) = self.random.pick([
            (Feature::Actions, "actions", "action"),
            (Feature::Objects, "objects", "object"),
            (Feature::MaxCost, "max_cost", "cost"),
        ]);
        self.needs(&[feature])?;
        let [held, other] = if feature == Feature::MaxCost {
            let row = self.row("amounts");
            ["bound", "beyond"].map(|column| row[column].clone())
        } else {
            let (row, kind) = (self.row("names"), if field == "object" { "course:" } else { "" });
            ["held", "other"]
                .map(|column| json!(kind.to_owned() + row[column].as_str().unwrap_or("")))
        };
        let as_a_bound =
            |value: &Value| if value.is_string() { json!([value]) } else { value.clone() };
        let mut arguments = json!({bound: as_a_bound(&held)});
        if self.may(Feature::Expiry, 2) {
            arguments["zone"] = self.row("zones")["hours"].take();
        }
        let mut mandate = self.name_step("grant", arguments, "mandate");
        if self.may(Feature::Delegate, 3) {
            let wider = json!({"mandate": mandate, bound: as_a_bound(&other)});
            mandate = self.name_step("delegate", wider, "child");
        } else if self.random.one_in(2) {
            self.add("execute", json!({"mandate": mandate, field: held}));
        }
        self.add("execute", json!({"mandate": mandate, field: other}));
        self.has_unusual_values = true;
        Some(())
    }

    /// One of the events that the cases put in pairs.
    pub fn event(&mut self) -> Option<()> {
        let passage = self.subject(|held| matches!(held.kind, Kind::Gate | Kind::Passage))?;
        let table = self.random.pick(["events", "events", "events", "endings"]);
        let row = self.tables.draw(self.random, table, &format!("event{}", self.steps.len() + 1));
        let parts = ["steps", "probes"].into_iter().filter_map(|key| row[key].as_array());
        let text = json!(parts.flatten().collect::<Vec<_>>()).to_string();
        let steps: Vec<Value> =
            serde_json::from_str(&text.replace("$passage", &passage.name)).ok()?;
        steps.iter().try_for_each(|step| self.can_take(step))?;
        for mut step in steps {
            step.as_object_mut()?.shift_remove("control");
            match step.get("change") {
                Some(patch) => self.change_by(patch.clone())?,
                None => self.steps.push(step),
            }
        }
        Some(())
    }

    fn can_take(&self, step: &Value) -> Option<()> {
        match step.as_object()?.keys().next()?.as_str() {
            "provider" => Some(()),
            "restart" => self.needs(&[Feature::Restart]),
            "change" => self.needs(&[Feature::Change]),
            "answer" if step["answer"]["revision"].is_null() => self.needs(&[Feature::Answer]),
            "answer" => self.needs(&[Feature::Answer, Feature::Revision]),
            "proceed" => self.needs(&[Feature::Execute]),
            "execute" => self.needs(&[Feature::Pause, Feature::Execute]),
            "revoke" => self.needs(&[Feature::Pause, Feature::Revoke]),
            "delegate" => self.needs(&[Feature::Pause, Feature::Delegate]),
            "wait" => self.needs(&[Feature::Expiry]).filter(|()| self.has_a_virtual_clock()),
            _ => None,
        }
    }

    pub fn change_from_a_table(&mut self) -> Option<()> {
        self.needs(&[Feature::Change])?;
        self.subject(|held| held.actor.is_some())?;
        let (table, feature) = self.random.pick([
            ("harmful-changes", Feature::Submit),
            ("moves", Feature::Routing),
            ("divergences", Feature::Facts),
            ("approver-changes", Feature::Approver),
        ]);
        self.needs(&[feature])?;
        let patch = self.row(table)["patch"].take();
        self.change_by(patch)
    }
}
