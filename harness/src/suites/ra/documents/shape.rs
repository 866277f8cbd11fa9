//! Each artifact against the mandatory parts of our schemas.

use std::sync::LazyLock;

use jsonschema::error::ValidationErrorKind;
use ra_bench_schemas::files::RA_ARTIFACTS;
use ra_bench_schemas::protocol::ra::ArtifactKind::{self, R4, R5, R6, TrustPassage};
use serde_json::Value;

use super::artifact::{Artifact, ArtifactFindings};
use crate::util::schema::{Definitions, missing_key};

static SCHEMA: LazyLock<Definitions> = LazyLock::new(|| Definitions::new(RA_ARTIFACTS));

/// A definition in the schema, and the requirement that it stands for.
pub struct Shape {
    pub definition: &'static str,
    pub requirement: &'static str,
    /// None for all of R0 to R6.
    kind: Option<ArtifactKind>,
}

#[rustfmt::skip]
const SHAPES: [Shape; 8] = [
    Shape { definition: "metadata", requirement: "RA-5.metadata", kind: None },
    Shape { definition: "semantic_version", requirement: "RA-13.semantic-version", kind: None },
    Shape { definition: "decision", requirement: "RA-7.four-outcomes", kind: Some(R4) },
    Shape { definition: "escalation", requirement: "RA-7.1.packet", kind: Some(R4) },
    Shape { definition: "mandate", requirement: "RA-8.bounded", kind: Some(R4) },
    Shape { definition: "binding", requirement: "RA-9.1.context", kind: Some(R5) },
    Shape { definition: "evidence", requirement: "RA-10.1.objects", kind: Some(R6) },
    Shape { definition: "trust_passage", requirement: "RA-10.trust-passage", kind: Some(TrustPassage) },
];

/// One way in which a document departs from a definition.
#[derive(PartialEq)]
pub struct ShapeFault {
    pub pointer: String,
    /// The key that the object at `pointer` lacks, if that is the fault.
    pub missing: Option<String>,
    pub message: String,
}

/// The shapes that a document of this kind has to have. None is one of R0 to R6 that does not say which.
pub fn shapes_of(kind: Option<ArtifactKind>) -> impl Iterator<Item = &'static Shape> {
    let is_numbered = !matches!(kind, Some(TrustPassage | ArtifactKind::Events));
    SHAPES.iter().filter(move |shape| shape.kind.map_or(is_numbered, |own| kind == Some(own)))
}

pub fn check(artifact: &Artifact, findings: &mut ArtifactFindings) {
    if artifact.kind.is_none() {
        let why = "nothing says which of R0 to R6 this is; give it a meta.artifact_type such \
                   as \"R1\", or give its Trust Passage";
        findings.unchecked(artifact, "RA-17.1", "/meta", why);
    }
    for shape in shapes_of(artifact.kind) {
        let mut faults = Vec::from_iter(shape_faults(artifact.value, shape.definition));
        faults.dedup();
        for ShapeFault { pointer, message, .. } in faults {
            findings.add(artifact, shape.requirement, &pointer, message);
        }
    }
}

/// In plain words where the validator's would quote the schema.
pub fn shape_faults(document: &Value, definition: &str) -> impl Iterator<Item = ShapeFault> {
    SCHEMA.validator(definition).iter_errors(document).map(move |error| {
        let pointer = error.instance_path().to_string();
        let message = match error.kind() {
            _ if definition == "semantic_version" => {
                "expected a semantic version such as 1.0.0".into()
            }
            _ if pointer == "/outcome" => "expected EXECUTE, ABSTAIN, REFUSE or ESCALATE".into(),
            _ if pointer.ends_with("/options") => {
                "expected a list with approve, reject, revise and defer".into()
            }
            ValidationErrorKind::AnyOf { .. } => {
                "expected a text, list or object that is not empty".into()
            }
            ValidationErrorKind::Pattern { pattern } if pattern == r"\S" => "it is blank".into(),
            _ if error.instance().to_string().len() <= 80 => error.to_string(),
            _ => error.masked().to_string(),
        };
        ShapeFault { pointer, missing: missing_key(&error).map(Into::into), message }
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn validate(document: &Value, definition: &str) -> Result<(), String> {
        shape_faults(document, definition).next().map_or(Ok(()), |fault| Err(fault.pointer))
    }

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
        for name in SCHEMA.schema["$defs"].as_object().unwrap().keys() {
            let wrong = [json!({}), json!({"outcome": "EXECUTE"}), json!({"outcome": "ESCALATE"})];
            let mut wrong = wrong.into_iter().chain([artifact(json!({"artifact_version": "v1"}))]);
            assert!(wrong.any(|document| validate(&document, name).is_err()), "{name}");
        }
    }
}
