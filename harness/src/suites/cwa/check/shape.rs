//! A saved file against our schema, with a requirement for each fault.

use std::collections::HashSet;
use std::sync::LazyLock;

use jsonschema::error::ValidationErrorKind;
use ra_bench_schemas::digest::canonical_json;
use ra_bench_schemas::files::CWA_FILES;
use serde_json::Value;

use crate::model::checker::DocumentFindings;
use crate::util::positions::pointer_below;
use crate::util::schema::{Definitions, missing_key};
use crate::util::text::shortened;

static SCHEMA: LazyLock<Definitions> = LazyLock::new(|| Definitions::new(CWA_FILES));

pub fn check(definition: &str, document: &Value, findings: &mut DocumentFindings) {
    let mut reported = HashSet::new();
    let mut report = |at: String, what: &dyn Fn(&str) -> String| {
        if reported.insert(at.clone()) {
            let (requirement, wanted) = describe(definition, &at);
            findings.add(requirement, at, what(wanted));
        }
    };
    for error in SCHEMA.validator(definition).iter_errors(document) {
        let at = error.instance_path().as_str();
        match (error.kind(), missing_key(&error)) {
            (_, Some(key)) => report(pointer_below(at, key), &|_| format!("`{key}` is missing")),
            (ValidationErrorKind::AdditionalProperties { unexpected }, _) => {
                for key in unexpected {
                    report(pointer_below(at, key), &|_| {
                        "the contract has no such member here".into()
                    });
                }
            }
            _ => report(at.into(), &|wanted| {
                format!("expected {wanted}, not {}", shown(error.instance()))
            }),
        }
    }
}

/// The requirement behind the value at this pointer, and what the value has to be.
fn describe(definition: &str, pointer: &str) -> (&'static str, &'static str) {
    let (mut schema, mut requirement) = (&SCHEMA.schema["$defs"][definition], "");
    for key in pointer.split('/').skip(1).map(Some).chain([None]) {
        requirement = schema["x-requirement"].as_str().unwrap_or(requirement);
        schema = schema.get("else").unwrap_or(schema);
        schema = schema["$ref"]
            .as_str()
            .and_then(|to| SCHEMA.schema.pointer(&to[1..]))
            .unwrap_or(schema);
        if let Some(key) = key {
            schema = schema["properties"]
                .get(key)
                .or(schema.get("items"))
                .unwrap_or(&schema["additionalProperties"]);
        }
    }
    let of_its_type = if schema["type"] == "array" { "an array" } else { "an object" };
    (requirement, schema["description"].as_str().unwrap_or(of_its_type))
}

/// Numbers are doubles, and the order of keys is free.
pub fn same(left: &Value, right: &Value) -> bool {
    canonical_json(left) == canonical_json(right)
}

pub fn shown(value: &Value) -> String {
    shortened(&value.to_string(), 160)
}
