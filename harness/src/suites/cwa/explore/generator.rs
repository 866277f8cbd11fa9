use std::collections::BTreeSet;
use std::sync::Arc;

use serde_json::{Value, json};

use super::{cuts, decisions, restate, snapshot};
use crate::model::generator::{Generator, Landmark, Symptom};
use crate::model::{CaseResult, Finding, Transcript};
use crate::suites::cwa::case::list;
use crate::suites::cwa::scenario::STEP;
use crate::util::random::Dice;
use crate::util::text::count;
use crate::util::yaml::Document;

/// The trace's compared fields, and the requirement that each is put down to.
const FIELDS: [(&str, &str); 11] = [
    ("budget", "R-21"),
    ("compressed", "R-18"),
    ("conflicts", "R-11"),
    ("context", "R-22"),
    ("defaults_filled", "R-22"),
    ("excluded", "R-21"),
    ("included", "R-21"),
    ("profile", "R-20"),
    ("recovery", "R-12"),
    ("refused", "R-17"),
    ("result", "R-21"),
];

/// A draft is a case with no decisions, and under `restate` the changes to make to it.
pub struct CwaGenerator(pub Arc<Document>);

impl Generator for CwaGenerator {
    fn draw(&self, dice: &mut Dice) -> Value {
        let mut draft = snapshot::draw(dice, self.0.root().value);
        draft["restate"] = json!(restate::draw(dice));
        draft
    }

    fn case(&self, draft: &Value) -> Result<Value, String> {
        let mut case = json!({"requirements": ["R-23"]});
        let parts = draft.as_object().into_iter().flatten();
        let is_empty = |part: &Value| *part == json!([]) || *part == json!({});
        for (key, part) in parts.filter(|(key, part)| *key != "restate" && !is_empty(part)) {
            case[key] = part.clone();
        }
        decisions::add(&mut case, &self.0.root())?;
        restate::apply(&mut case, list(&draft["restate"]));
        Ok(case)
    }

    fn smaller(&self, draft: &Value) -> Vec<Value> {
        cuts::of(draft)
    }

    fn size(&self, draft: &Value) -> String {
        count(list(&draft["items"]).len(), "item")
    }

    fn symptom(&self, _: &CaseResult, finding: &Finding) -> Symptom {
        let pointer = finding.expected.rsplit_once(" at /").map_or("", |(_, pointer)| pointer);
        let field = FIELDS.iter().find(|(field, _)| pointer.split('/').next() == Some(field));
        let (name, what, requirement) = match (finding.check.as_str(), field) {
            ("trace", Some((field, id))) => {
                (format!("trace-{field}"), format!("trace's {field}"), *id)
            }
            ("status", _) => ("status".into(), "choice to assemble or reject".into(), "R-17"),
            ("payload", _) => ("payload".into(), "payload".into(), "R-23"),
            (check, _) => (check.into(), "trace's shape".into(), "R-21"),
        };
        let title = format!("The {what} is as the contract gives it");
        Symptom { name, requirement: requirement.into(), title }
    }

    fn goal(&self) -> &'static str {
        "a payload"
    }

    fn reached(&self, case: &Value, transcript: &Transcript) -> BTreeSet<Landmark> {
        let Some((_, reply)) =
            transcript.reply_to(STEP).filter(|(_, reply)| reply["status"] != "unsupported")
        else {
            return BTreeSet::new();
        };
        let expect = &case["expect"];
        let excluded = list(&case["items"]).iter().filter_map(|item| match &item["then"] {
            Value::String(code) => code.split(':').next(),
            fate if fate["superseded_by"].is_string() => Some("superseded"),
            fate => fate["duplicate_of"].is_string().then_some("duplicate_content"),
        });
        let excluded = excluded.chain(expect.get("omitted").map(|_| "over_budget"));
        let refused = expect["refused"].as_str().or(expect.get("rejected").map(|_| "rejected"));
        (excluded.map(|code| Landmark::Named("exclusions", code.into())))
            .chain(refused.map(|code| Landmark::Named("refusals", code.into())))
            .chain(reply["payload"].is_string().then_some(Landmark::Goal))
            .collect()
    }
}
