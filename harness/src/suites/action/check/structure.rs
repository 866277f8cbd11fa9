//! A saved record against our schema, with a requirement for each fault.

use std::collections::HashSet;
use std::sync::LazyLock;

use jsonschema::Validator;
use jsonschema::error::ValidationErrorKind;
use ra_bench_schemas::files;
use serde_json::Value;

use crate::model::checker::Page;
use crate::util::positions::pointer_below;
use crate::util::text::{joined, shortened};

static SCHEMA: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(files::ACTION_REQUEST).expect("our schema is JSON"));

static VALIDATOR: LazyLock<Validator> = LazyLock::new(|| {
    jsonschema::options().should_validate_formats(true).build(&SCHEMA).expect("our schema is valid")
});

pub fn check(record: &Value, page: &mut Page) {
    if !VALIDATOR.is_valid(record) {
        report_faults(record, page);
    }
    let mut oddities = Vec::new();
    find_oddities(record, &SCHEMA, &mut Vec::new(), &mut oddities);
    if !oddities.is_empty() {
        page.note("advisory", shortened(&joined(oddities, "; "), 400));
    }
}

fn report_faults(record: &Value, page: &mut Page) {
    let mut reported = HashSet::new();
    for error in VALIDATOR.iter_errors(record) {
        let at = error.instance_path().to_string();
        if let ValidationErrorKind::Required { property } = error.kind() {
            let name = property.as_str().unwrap_or_default();
            let requirement = if at == "/amount" { "ACT-3.amount" } else { "ACT-3.required" };
            page.finding(requirement, pointer_below(&at, name), format!("`{name}` is missing"));
        } else if reported.insert(at.clone()) {
            let description =
                SCHEMA.pointer(&format!("{}/description", at.replace('/', "/properties/")));
            let wanted = description.and_then(Value::as_str).unwrap_or("a string");
            let seen = shortened(&error.instance().to_string(), 160);
            let is_all_zeros = matches!(error.kind(), ValidationErrorKind::Not { .. });
            let requirement = if is_all_zeros { "ACT-3.zero-ids" } else { requirement_of(&at) };
            page.finding(requirement, at, format!("expected {wanted}, not {seen}"));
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
