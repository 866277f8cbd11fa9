//! Validation against our schemas of RA's artifacts.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use jsonschema::error::ValidationErrorKind;
use jsonschema::{ValidationError, Validator};
use ra_bench_schemas::files::RA_ARTIFACTS;
use ra_bench_schemas::protocol::ra::ArtifactKind;
use serde_json::{Value, json};

use super::view::{Checked, NUMBERED, View};
use crate::util::text::joined;

static SCHEMA: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(RA_ARTIFACTS).expect("the bundled schema is JSON"));

static VALIDATORS: LazyLock<HashMap<&str, OnceLock<Validator>>> = LazyLock::new(|| {
    let names = SCHEMA["$defs"].as_object().into_iter().flat_map(|all| all.keys());
    names.map(|name| (name.as_str(), OnceLock::new())).collect()
});

/// In one document. More than the shapes have fields.
const MAX_FAULTS: usize = 50;

fn validator(definition: &str) -> &'static Validator {
    VALIDATORS[definition].get_or_init(|| {
        let schema = json!({"$ref": format!("#/$defs/{definition}"), "$defs": SCHEMA["$defs"]});
        let options = jsonschema::draft202012::options().should_validate_formats(true);
        options.build(&schema).expect("the bundled schema is valid")
    })
}

fn in_words(error: &ValidationError) -> String {
    let is_short = error.instance().to_string().len() <= 80;
    if is_short { error.to_string() } else { error.masked().to_string() }
}

/// Each way in which the document departs from a definition: a JSON pointer, and what is wrong.
pub fn problems(document: &Value, definition: &str) -> impl Iterator<Item = (String, String)> {
    let errors = validator(definition).iter_errors(document);
    errors.map(|error| (error.instance_path().to_string(), in_words(&error)))
}

/// Each fault in the documents of these kinds: its field, such as `/R4/meta/id`, and what is wrong.
pub fn faults(view: View, kinds: &[ArtifactKind], definition: &str) -> Vec<(String, String)> {
    let mut faults = Vec::new();
    for kind in kinds {
        for (index, document) in view.all(*kind).iter().enumerate() {
            for error in validator(definition).iter_errors(document).take(MAX_FAULTS) {
                let at = error.instance_path().to_string();
                let member = match error.kind() {
                    ValidationErrorKind::Required { property } => {
                        format!("/{}", property.as_str().unwrap_or_default())
                    }
                    _ => String::new(),
                };
                let problem = format!("in /{kind}/{index}{at}: {}", in_words(&error));
                faults.push((field_at(&format!("/{kind}{at}{member}")), problem));
            }
        }
    }
    faults
}

/// A JSON pointer without its positions in lists.
pub fn field_at(pointer: &str) -> String {
    joined(pointer.split('/').filter(|part| part.parse::<usize>().is_err()), "/")
}

fn validate(document: &Value, definition: &str) -> Checked {
    let first = problems(document, definition).next();
    first.map_or(Ok(()), |(pointer, problem)| Err(format!("{pointer}: {problem}")))
}

/// Every document of one kind has this shape.
pub fn all_are(view: View, kind: ArtifactKind, definition: &str) -> Checked {
    view.all(kind).iter().enumerate().try_for_each(|(index, document)| {
        validate(document, definition).map_err(|problem| format!("in /{kind}/{index}{problem}"))
    })
}

/// R0 to R6 all have this shape.
pub fn numbered_are(view: View, definition: &str) -> Checked {
    NUMBERED.into_iter().try_for_each(|kind| all_are(view, kind, definition))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn artifact(meta: Value) -> Value {
        let mut artifact = json!({"meta": {
            "id": "a", "correlation_id": "c", "artifact_version": "1.0.0-rc.1",
            "created_at": "2026-02-28T10:00:00+02:00", "producer": "p",
        }});
        json_patch::merge(&mut artifact["meta"], &meta);
        artifact
    }

    #[test]
    fn provenance_may_go_by_either_name() {
        assert_eq!(validate(&artifact(json!({})), "R1"), Ok(()));
        assert_eq!(
            validate(&artifact(json!({"producer": null, "provenance": ["x"]})), "R1"),
            Ok(())
        );
        assert!(validate(&artifact(json!({"producer": null, "provenance": []})), "R1").is_err());
    }

    #[test]
    fn dates_exist_and_versions_are_semantic() {
        for meta in
            [json!({"created_at": "2026-02-30T10:00:00Z"}), json!({"artifact_version": "1.0"})]
        {
            assert!(validate(&artifact(meta), "R1").unwrap_err().starts_with("/meta/"));
        }
    }

    #[test]
    fn every_definition_compiles_and_can_fail() {
        for name in VALIDATORS.keys() {
            let wrong = [json!({}), json!({"outcome": "EXECUTE"}), json!({"outcome": "ESCALATE"})];
            let mut wrong = wrong.into_iter().chain([artifact(json!({"artifact_version": "v1"}))]);
            assert!(wrong.any(|document| validate(&document, name).is_err()), "{name}");
        }
    }
}
