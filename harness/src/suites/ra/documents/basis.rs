//! Finding the mandate that a binding or an effect rests on.

use ra_bench_schemas::protocol::ra::ArtifactKind::{self, R4, R5};

use super::artifact::{Artifact, ArtifactFindings};
use super::set::{DocumentSet, Source};

const DECISION: (&str, ArtifactKind) = ("decision_ref", R4);
const BINDING: (&str, ArtifactKind) = ("binding_ref", R5);
const CHAIN: &str = "RA-17.10";

/// The mandate and the binding that an effect rests on.
pub struct Basis<'a> {
    pub mandate: &'a Artifact<'a>,
    pub binding: Option<&'a Artifact<'a>>,
}

pub fn of_binding<'a>(
    documents: &DocumentSet<'a>,
    binding: &Artifact<'a>,
    findings: &mut ArtifactFindings,
) -> Option<&'a Artifact<'a>> {
    let mandate = mandate_of(documents, binding, "RA-9.after-execute", findings)?;
    if let Some(later) = documents.passage(mandate).successor(mandate, binding.created) {
        let what = format!("it was bound under {mandate} after {later} had been decided");
        let rule = if later.is_terminal() { "RA-4.terminal" } else { "RA-9.1.context" };
        findings.suspect(later.is_terminal(), binding, rule, "/meta/created_at", what);
    }
    Some(mandate)
}

/// An R6 without an effect needs no mandate: it may record a refusal.
pub fn of_evidence<'a>(
    documents: &DocumentSet<'a>,
    evidence: &Artifact<'a>,
    has_effect: bool,
    findings: &mut ArtifactFindings,
) -> Option<Basis<'a>> {
    const RULE: &str = "RA-3.mandate";
    let named = follow(documents, evidence, BINDING, RULE, findings);
    if !has_effect {
        follow(documents, evidence, DECISION, RULE, findings);
        return None;
    }
    let bound_under = named.and_then(|binding| documents.named(binding, DECISION.0));
    let mandate = match bound_under.filter(|decision| decision.is_mandate()) {
        Some(mandate) if evidence.value[DECISION.0].is_null() => mandate,
        _ => mandate_of(documents, evidence, RULE, findings)?,
    };
    if let Some(other) = bound_under.filter(|other| other.key() != mandate.key()) {
        let what = format!("the effect is under {mandate}, and its binding was made under {other}");
        findings.add(evidence, "RA-9.1.context", "/binding_ref", what);
    }
    if !evidence.value[BINDING.0].is_null() {
        return Some(Basis { mandate, binding: named });
    }
    let binding = match documents.passage(evidence).all(R5) {
        [only] if only.created <= evidence.created => Some(*only),
        _ => {
            let why = "it has no binding_ref, and its passage does not have just one R5 before it";
            findings.unchecked(evidence, CHAIN, "", why);
            None
        }
    };
    Some(Basis { mandate, binding })
}

fn follow<'a>(
    documents: &DocumentSet<'a>,
    from: &Artifact<'a>,
    reference: (&str, ArtifactKind),
    rule: &'static str,
    findings: &mut ArtifactFindings,
) -> Option<&'a Artifact<'a>> {
    let found = documents.follow(from, reference, rule, findings)?;
    // Which passage a granted or delegated mandate is used in is left open.
    let is_tied = !found.is_child() && documents.passage(found).has_request();
    if is_tied && from.correlation().is_some() && from.correlation() != found.correlation() {
        let what = format!("{found} belongs to another passage");
        findings.add(from, "RA-5.metadata", &format!("/{}", reference.0), what);
    }
    Some(found)
}

/// The one that it names, or else the only one of its passage.
fn mandate_of<'a>(
    documents: &DocumentSet<'a>,
    from: &Artifact<'a>,
    rule: &'static str,
    findings: &mut ArtifactFindings,
) -> Option<&'a Artifact<'a>> {
    let rule_for =
        |decision: &Artifact| if decision.is_terminal() { "RA-4.terminal" } else { rule };
    if !from.value[DECISION.0].is_null() {
        let decision = follow(documents, from, DECISION, rule, findings)?;
        if !decision.is_mandate() {
            let what = format!("it rests on {decision}, which is no mandate");
            findings.add(from, rule_for(decision), "/decision_ref", what);
        }
        return decision.is_mandate().then_some(decision);
    }
    let passage = documents.passage(from);
    match (&passage.mandates[..], passage.decisions.last()) {
        ([only], _) if !passage.lacks_decision => return Some(only),
        ([], Some(last)) if !passage.lacks_decision => {
            let had_ended = last.is_terminal() && last.created <= from.created;
            let is_proven = had_ended || documents.source == Source::Inspection;
            let what = format!("its passage has no mandate: the last decision given is {last}");
            findings.suspect(is_proven, from, rule_for(last), "", what);
        }
        ([] | [_], _) => {
            let why = "it has no decision_ref, and an R4 of its passage was not given";
            findings.unchecked(from, rule, "", why);
        }
        _ => {
            let why = "it has no decision_ref, and its passage has several mandates";
            findings.unchecked(from, CHAIN, "", why);
        }
    }
    None
}
