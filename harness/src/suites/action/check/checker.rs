//! A saved record against our schema, with a requirement for each fault.

use std::collections::HashSet;
use std::sync::LazyLock;

use jsonschema::Validator;
use jsonschema::error::ValidationErrorKind;
use ra_bench_schemas::digest::{canonical_json, sha256};
use ra_bench_schemas::files;
use ra_bench_schemas::protocol::action::SPEC;
use serde_json::Value;

use super::evidence::{self, Evidence, SETTINGS};
use crate::model::SavedDocument;
use crate::model::checker::{
    Checker, DocumentFindings, Kind, Place, Role, Set, SetFindings, Setting, Settings,
};
use crate::util::positions::pointer_below;
use crate::util::text::{joined, shortened};

pub(super) const REQUEST: Kind = Kind { name: "action-request", role: Role::Alone };

/// Judges saved action requests.
#[derive(Default)]
pub struct ActionChecker {
    evidence: Evidence,
}

impl Checker for ActionChecker {
    fn settings(&self) -> &'static [Setting] {
        SETTINGS
    }

    fn configure(&mut self, given: &Settings) -> Result<(), String> {
        evidence::read(given).map(|evidence| self.evidence = evidence)
    }

    /// A few keys are enough, so that a faulty record or one of another version is still known.
    fn recognise(&self, document: &SavedDocument) -> Option<Kind> {
        let among = |keys: &[&str]| keys.iter().filter(|key| document.has(key)).count();
        let is_one = among(&["action_request_id", "schema_version"]) == 2
            || among(&["action_request_id", "purpose", "data_boundary_ref", "requested_at"]) >= 2;
        is_one.then_some(REQUEST)
    }

    fn check(&mut self, set: &Set, set_findings: &mut SetFindings) {
        for entry in set.of(REQUEST) {
            self.check_request(&entry.document, set_findings.on(entry));
        }
    }
}

impl ActionChecker {
    fn check_request(&self, document: &SavedDocument, findings: &mut DocumentFindings) {
        let record = match &document.json {
            Ok(record) => record,
            Err(error) => {
                let is_duplicate = error.is_a_duplicate_key;
                let requirement = if is_duplicate { "ACT-5.duplicate-keys" } else { "ACT-5.json" };
                let why = format!("{}, so the record has no digest", error.cause);
                return findings.add(requirement, Place::Offset(error.offset), why);
            }
        };
        let canonical = canonical_json(record);
        let hash = sha256(&canonical);
        findings.note("digest", format_args!("sha256:{}", hex::encode(hash)));
        match record["schema_version"].as_str().filter(|version| *version != SPEC) {
            Some(version) => findings.unchecked(
                "ACT-6.unsupported",
                "/schema_version",
                format!("the version {version:?} is unsupported, as only {SPEC} is known; keep the record for review"),
            ),
            None => check(record, findings),
        }
        self.evidence.check(&canonical, hash, findings);
    }
}

static SCHEMA: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(files::ACTION_REQUEST).expect("our schema is JSON"));

static VALIDATOR: LazyLock<Validator> = LazyLock::new(|| {
    jsonschema::options().should_validate_formats(true).build(&SCHEMA).expect("our schema is valid")
});

pub fn check(record: &Value, findings: &mut DocumentFindings) {
    if !VALIDATOR.is_valid(record) {
        report_faults(record, findings);
    }
    let mut oddities = Vec::new();
    find_oddities(record, &SCHEMA, &mut Vec::new(), &mut oddities);
    if !oddities.is_empty() {
        findings.note("advisory", shortened(&joined(oddities, "; "), 400));
    }
}

fn report_faults(record: &Value, findings: &mut DocumentFindings) {
    let mut reported = HashSet::new();
    for error in VALIDATOR.iter_errors(record) {
        let at = error.instance_path().to_string();
        if let ValidationErrorKind::Required { property } = error.kind() {
            let name = property.as_str().unwrap_or_default();
            let requirement = if at == "/amount" { "ACT-3.amount" } else { "ACT-3.required" };
            findings.add(requirement, pointer_below(&at, name), format!("`{name}` is missing"));
        } else if reported.insert(at.clone()) {
            let description =
                SCHEMA.pointer(&format!("{}/description", at.replace('/', "/properties/")));
            let wanted = description.and_then(Value::as_str).unwrap_or("a string");
            let seen = shortened(&error.instance().to_string(), 160);
            let is_all_zeros = matches!(error.kind(), ValidationErrorKind::Not { .. });
            let requirement = if is_all_zeros { "ACT-3.zero-ids" } else { requirement_of(&at) };
            findings.add(requirement, at, format!("expected {wanted}, not {seen}"));
        }
    }
}

fn requirement_of(pointer: &str) -> &'static str {
    match pointer {
        "/requested_at" => "ACT-3.date-time",
        "/correlation/trace_id" | "/correlation/span_id" => "ACT-3.trace-context",
        "/amount" | "/amount/value" => "ACT-3.amount",
        "/amount/currency" => "ACT-3.currency",
        _ => "ACT-3.required",
    }
}

/// What the text does not forbid, but a stricter consumer may reject.
fn find_oddities<'a>(
    value: &'a Value,
    schema: &Value,
    path: &mut Vec<&'a str>,
    found: &mut Vec<String>,
) {
    let Some((members, known)) = value.as_object().zip(schema.get("properties")) else { return };
    for (key, member) in members {
        path.push(key);
        match known.get(key) {
            None => found.push(format!("{} is not in the field dictionary", path.join("."))),
            Some(_) if member == "" => found.push(format!("{} is empty", path.join("."))),
            Some(schema) => find_oddities(member, schema, path, found),
        }
        path.pop();
    }
}
