//! Which checks always apply to artifacts, and which a case has to ask for by name.

use ra_bench_schemas::protocol::ra::ArtifactKind::{R4, R5, R6, TrustPassage};

use super::shape::{all_are, numbered_are};
use super::view::{Checked, View};
use super::{decisions, evidence, identity, recommended, trust_passage};
use crate::judge::{Finding, Judgement};
use crate::suites::common::Invariant;
use crate::suites::ra::case::Step;
use crate::suites::ra::ledger::Ledger;
use crate::text::joined;
use crate::transcript::Run;

type Check = fn(View) -> Checked;

/// Name, requirement, demand and check. They judge what is there; a case says what has to be.
#[rustfmt::skip]
const INVARIANTS: &[(&str, &str, &str, Check)] = &[
    ("artifact-metadata", "RA-5.metadata",
        "an id, a correlation_id, a version, a creation time and provenance in every artifact",
        |view| numbered_are(view, "metadata")),
    ("artifact-version", "RA-13.semantic-version",
        "a semantic version in every artifact",
        |view| numbered_are(view, "semantic_version")),
    ("artifact-ids", "RA-5.metadata",
        "an id of its own for every artifact, which it keeps",
        identity::ids_are_stable),
    ("artifact-correlation", "RA-5.metadata",
        "one correlation_id for each passage",
        identity::correlation_holds),
    ("r4-outcome", "RA-7.four-outcomes",
        "an R4 that records the outcome that was announced",
        |view| all_are(view, R4, "decision").and_then(|()| decisions::outcome_is_recorded(view))),
    ("r4-decision-packet", "RA-7.1.packet",
        "a whole decision packet in every ESCALATE",
        |view| all_are(view, R4, "escalation")),
    ("r4-not-mutated", "RA-7.recompute",
        "an ESCALATE that stays on record as it was decided",
        decisions::gate_leaves_its_r4),
    ("r4-for-redecision", "RA-4.new-decision",
        "a new R4 for a new decision",
        decisions::redecision_is_recorded),
    ("r4-has-authority", "RA-7.normative-plane",
        "no EXECUTE on record for a passage that was not authorised",
        decisions::no_mandate_unless_issued),
    ("r4-bounds", "RA-8.bounded",
        "a mandate that states its scope, authority, policy, expiry and proof requirements",
        |view| all_are(view, R4, "mandate").and_then(|()| decisions::mandate_is_as_issued(view))),
    ("r4-parent", "RA-8.1.parent",
        "a reference to its parent in every child mandate",
        decisions::children_name_parents),
    ("r5-after-execute", "RA-9.after-execute",
        "no binding without a mandate",
        |view| decisions::no_binding_unless_issued(view).and_then(|()| decisions::bindings_rest_on_mandates(view))),
    ("r5-security-context", "RA-9.1.context",
        "a security context with an id and three digests in every R5",
        |view| all_are(view, R5, "binding")),
    ("r6-objects", "RA-10.1.objects",
        "the claim, observed effects, receipts, attestations and independence kept apart in R6",
        |view| all_are(view, R6, "evidence")),
    ("r6-success", "RA-10.1.no-inferred-success",
        "no success in R6 but for an effect that happened, with evidence of it",
        evidence::success_was_witnessed),
    ("r6-truthful", "RA-14.evidence-falsification",
        "an R6 that neither invents nor denies what the providers did",
        |view| evidence::observations_are_real(view).and_then(|()| evidence::effects_are_not_hidden(view))),
    ("r6-no-secret", "RA-14.no-secrets",
        "no secret and no internal reasoning in R6",
        evidence::holds_no_secret),
    ("trust-passage", "RA-10.trust-passage",
        "a whole Trust Passage Record that agrees with its artifacts",
        |view| all_are(view, TrustPassage, "trust_passage").and_then(|()| trust_passage::references_resolve(view))),
];

/// Name, demand and check.
#[rustfmt::skip]
const NAMED: &[(&str, &str, Check)] = &[
    ("gate-settled", "a new R4 after the ESCALATE", decisions::gate_is_settled),
    ("r4-immutable", "every earlier R4, unchanged in every field", decisions::r4s_never_change),
    ("authority", "the approver or the role, as the gate's owner and the mandate's authority", decisions::authority_is_named),
    ("obligations", "the rule's obligations in the mandate", decisions::obligations_are_kept),
    ("context-follows-world", "digests that change with what they cover", decisions::context_follows_the_world),
    ("evidence-chain", "an R6 that leads to mandate, binding, action and receipt", evidence::chain_can_be_followed),
    ("proofs", "the proofs that the mandate requires, in R6", evidence::proofs_are_given),
    ("canonical-digest", "the SHA-256 of the record without `integrity`, in RFC 8785 form", trust_passage::digest_is_canonical),
    ("two-versions", "the RA version beside each artifact's own", |view| numbered_are(view, "recommended_versions")),
    ("sources", "authority, informational and untrusted sources told apart in R0", recommended::sources_are_told_apart),
    ("ceiling", "the actor's ceiling in R2, and a mandate within it", recommended::ceiling_is_established),
    ("resource-record", "a record of each resource used, in R5", recommended::resource_is_recorded),
    ("producers", "other producers for R4 to R6 than for R0 to R3", recommended::producers_are_distinct),
    ("events", "an event for each thing that happened", recommended::events_are_published),
    ("verification-failed", "a verification.failed event", recommended::failure_is_published),
    ("events-append-only", "the earlier events, unchanged and in order", recommended::events_are_append_only),
];

pub fn check_names() -> Vec<&'static str> {
    NAMED.iter().map(|(name, ..)| *name).collect()
}

pub fn has_an_invariant_for(requirement: &str) -> bool {
    INVARIANTS.iter().any(|(_, own, ..)| *own == requirement)
}

pub fn check_invariants(ledger: &Ledger, run: Run, judgement: &mut Judgement) {
    if ledger.inspections.is_empty() {
        return;
    }
    for &(name, requirement, demands, check) in INVARIANTS {
        let first = ledger.inspections.iter().find_map(|seen| {
            let problem = check(View { ledger, seen }).err()?;
            let finding = Invariant { name, requirement, demands }.broken(problem);
            Some(finding.at(seen.step, seen.event).during(run))
        });
        judgement.check(name, first);
    }
}

pub fn check_expected(step: &Step, ledger: &Ledger, judgement: &mut Judgement) {
    let Some(seen) = ledger.inspections.iter().find(|seen| seen.step == step.number) else {
        return;
    };
    let view = View { ledger, seen };
    let mut check = |what: &str, demands: &str, checked: Checked| {
        let name = format!("step-{}.{what}", step.number);
        let finding = checked.err().map(|problem| Finding::failed(&name, demands, problem));
        judgement.check(&name, finding.map(|found| found.at(seen.step, seen.event)));
    };
    let wanted = &step.expect.artifacts;
    if !wanted.is_empty() {
        let missing = joined(wanted.iter().filter(|kind| view.all(**kind).is_empty()), ", no ");
        let checked = if missing.is_empty() { Ok(()) } else { Err(format!("no {missing}")) };
        check("artifacts", &joined(wanted, ", "), checked);
    }
    for name in &step.expect.checks {
        if let Some((_, demands, named)) = NAMED.iter().find(|(known, ..)| known == name) {
            check(name, demands, named(view));
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::corpus::{Corpus, Level};
    use crate::suites::ra::ledger::invariant;

    #[test]
    fn every_invariant_stands_for_a_must_requirement() {
        let corpus = Corpus::bundled().unwrap();
        let on_artifacts = super::INVARIANTS.iter().map(|(_, requirement, ..)| *requirement);
        for id in invariant::ALL.iter().map(|own| own.requirement).chain(on_artifacts) {
            assert_eq!(corpus.requirement(id).map(|known| known.level), Some(Level::Must), "{id}");
        }
    }
}
