//! Each artifact against the mandatory parts of our schemas.

use ra_bench_schemas::protocol::ra::ArtifactKind::{R4, R5, R6, TrustPassage};
use serde_json::Value;

use super::artifact::Artifact;
use super::remarks::Remarks;
use crate::model::checker::Page;
use crate::suites::ra::artifacts::problems;

/// A definition in the schema, and the requirement that it stands for.
type Shape = (&'static str, &'static str);

const COMMON: &[Shape] =
    &[("metadata", "RA-5.metadata"), ("semantic_version", "RA-13.semantic-version")];

pub fn check(artifact: &Artifact, remarks: &mut Remarks) {
    let own: &[Shape] = match artifact.kind {
        Some(R4) => &[
            ("decision", "RA-7.four-outcomes"),
            ("escalation", "RA-7.1.packet"),
            ("mandate", "RA-8.bounded"),
        ],
        Some(R5) => &[("binding", "RA-9.1.context")],
        Some(R6) => &[("evidence", "RA-10.1.objects")],
        Some(TrustPassage) => &[("trust_passage", "RA-10.trust-passage")],
        Some(_) => &[],
        None => {
            let why = "nothing says which of R0 to R6 this is; give it a meta.artifact_type such \
                       as \"R1\", or give its Trust Passage";
            remarks.unchecked(artifact, "RA-17.1", "/meta", why);
            &[]
        }
    };
    let common = if artifact.is(TrustPassage) { &[] } else { COMMON };
    for (definition, rule) in common.iter().chain(own) {
        for (at, problem) in faults(artifact.value, definition) {
            remarks.finding(artifact, rule, &at, problem);
        }
    }
}

pub fn check_packet(packet: &Value, page: &mut Page) {
    for (at, problem) in faults(packet, "decision_packet") {
        page.finding("RA-7.1.packet", at, problem);
    }
}

/// In plain words where the validator's would quote the schema.
fn faults(document: &Value, definition: &str) -> Vec<(String, String)> {
    let reworded = problems(document, definition).map(|(at, problem)| {
        let plain = match definition {
            "semantic_version" => "expected a semantic version such as 1.0.0",
            _ if at == "/outcome" => "expected EXECUTE, ABSTAIN, REFUSE or ESCALATE",
            _ if at.ends_with("/options") => {
                "expected a list with approve, reject, revise and defer"
            }
            _ if problem.contains("'anyOf'") => "expected a text, list or object that is not empty",
            _ if problem.ends_with(r#"does not match "\S""#) => "it is blank",
            _ => return (at, problem),
        };
        (at, plain.into())
    });
    let mut faults: Vec<_> = reworded.collect();
    faults.dedup();
    faults
}
