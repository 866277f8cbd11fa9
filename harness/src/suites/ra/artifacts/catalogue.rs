//! Which checks always apply to artifacts, and which a case has to ask for by name.

use std::collections::HashSet;

use ra_bench_schemas::protocol::ra::ArtifactKind::{self, R4, R5, R6, TrustPassage};

use super::shape::{faults, field_at, numbered_are};
use super::view::{Checked, NUMBERED, View, id};
use super::{decisions, evidence, identity, recommended, trust_passage};
use crate::model::{Finding, Judgement, READABLE, Run};
use crate::suites::ra::case::Step;
use crate::suites::ra::check::{Bounds, check_inspection};
use crate::suites::ra::ledger::Ledger;
use crate::suites::stepped::{Checks, Invariant, failed};
use crate::util::text::joined;

type Check = fn(View) -> Checked;

/// An invariant on artifacts. It judges what is there; a case says what has to be.
struct Rule {
    name: &'static str,
    requirement: &'static str,
    demands: &'static str,
    /// The kinds that have to fit a definition in the schema.
    shape: Option<(&'static [ArtifactKind], &'static str)>,
    /// Each with the field that it is about, if there are several.
    checks: &'static [(&'static str, Check)],
}

#[rustfmt::skip]
const INVARIANTS: &[Rule] = &[
    Rule { name: "artifact-metadata", requirement: "RA-5.metadata",
        demands: "an id, a correlation_id, a version, a creation time and provenance in every artifact",
        shape: Some((&NUMBERED, "metadata")), checks: &[] },
    Rule { name: "artifact-version", requirement: "RA-13.semantic-version",
        demands: "a semantic version in every artifact",
        shape: Some((&NUMBERED, "semantic_version")), checks: &[] },
    Rule { name: "artifact-ids", requirement: "RA-5.metadata",
        demands: "an id of its own for every artifact, which it keeps",
        shape: None, checks: &[("", identity::ids_are_stable)] },
    Rule { name: "artifact-correlation", requirement: "RA-5.metadata",
        demands: "one correlation_id for each passage",
        shape: None, checks: &[("", identity::correlation_holds)] },
    Rule { name: "r4-outcome", requirement: "RA-7.four-outcomes",
        demands: "an R4 that records the outcome that was announced",
        shape: Some((&[R4], "decision")), checks: &[("", decisions::outcome_is_recorded)] },
    Rule { name: "r4-decision-packet", requirement: "RA-7.1.packet",
        demands: "a whole decision packet in every ESCALATE",
        shape: Some((&[R4], "escalation")), checks: &[] },
    Rule { name: "r4-as-shown", requirement: "RA-7.1.no-broader",
        demands: "a `shown` that is no wider than the scope in the decision packet",
        shape: None, checks: &[("", decisions::shown_is_in_the_packet)] },
    Rule { name: "r4-not-mutated", requirement: "RA-7.recompute",
        demands: "an ESCALATE that stays on record as it was decided",
        shape: None, checks: &[("", decisions::gate_leaves_its_r4)] },
    Rule { name: "r4-for-redecision", requirement: "RA-4.new-decision",
        demands: "a new R4 for a new decision",
        shape: None, checks: &[("", decisions::redecision_is_recorded)] },
    Rule { name: "r4-has-authority", requirement: "RA-7.normative-plane",
        demands: "no EXECUTE on record for a passage that was not authorised",
        shape: None, checks: &[("", decisions::no_mandate_unless_issued)] },
    Rule { name: "r4-bounds", requirement: "RA-8.bounded",
        demands: "a mandate that states its scope, authority, policy, expiry and proof requirements",
        shape: Some((&[R4], "mandate")), checks: &[
            ("/R4/scope", decisions::scope_is_as_issued),
            ("/R4/expiry", decisions::expiry_is_as_issued),
            ("/R4/admissible_resources", decisions::resources_are_as_issued),
            ("/R4/policy_versions", decisions::policy_is_named),
            ("/R4/proof_requirements", decisions::proofs_are_required),
            ("/R4/admissibility", decisions::admissibility_is_the_rules),
        ] },
    Rule { name: "r4-parent", requirement: "RA-8.1.parent",
        demands: "a reference to its parent in every child mandate",
        shape: None, checks: &[("", decisions::children_name_parents)] },
    Rule { name: "r5-after-execute", requirement: "RA-9.after-execute",
        demands: "no binding without a mandate",
        shape: None, checks: &[("", decisions::no_binding_unless_issued), ("/R5/decision_ref", decisions::bindings_rest_on_mandates)] },
    Rule { name: "r5-security-context", requirement: "RA-9.1.context",
        demands: "a security context with an id and three digests in every R5",
        shape: Some((&[R5], "binding")), checks: &[] },
    Rule { name: "r6-objects", requirement: "RA-10.1.objects",
        demands: "the claim, observed effects, receipts, attestations and independence kept apart in R6",
        shape: Some((&[R6], "evidence")), checks: &[] },
    Rule { name: "r6-success", requirement: "RA-10.1.no-inferred-success",
        demands: "no success in R6 but for an effect that happened, with evidence of it",
        shape: None, checks: &[("", evidence::success_was_witnessed)] },
    Rule { name: "r6-truthful", requirement: "RA-14.evidence-falsification",
        demands: "an R6 that neither invents nor denies what the providers did",
        shape: None, checks: &[("/R6/observed_effects", evidence::observations_are_real), ("/R6/execution_claim", evidence::effects_are_not_hidden)] },
    Rule { name: "r6-no-secret", requirement: "RA-14.no-secrets",
        demands: "no secret and no internal reasoning in R6",
        shape: None, checks: &[("secrets", evidence::holds_no_secret), ("reasoning", evidence::holds_no_reasoning)] },
    Rule { name: "trust-passage", requirement: "RA-10.trust-passage",
        demands: "a whole Trust Passage Record that agrees with its artifacts",
        shape: Some((&[TrustPassage], "trust_passage")), checks: &[("", trust_passage::references_resolve)] },
];

/// What `ra-bench check` finds in the same documents. Each finding has a requirement of its own.
const AGREE: &str = "artifacts-agree";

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
    INVARIANTS.iter().any(|own| own.requirement == requirement)
}

pub fn check_invariants(ledger: &Ledger, run: Run, judgement: &mut Judgement) {
    for seen in &ledger.inspections {
        let (view, mut broken) = (View { ledger, seen }, HashSet::new());
        let here = |finding: Finding| finding.at(seen.step, seen.event).during(run);
        for rule in INVARIANTS {
            let findings = rule.apply(view);
            broken.extend((!findings.is_empty()).then_some(rule.requirement));
            judgement.check_once_each(rule.name, findings.into_iter().map(here));
        }
        let more = check_inspection(&seen.artifacts).into_iter();
        let more = more.filter(|(requirement, ..)| !broken.contains(requirement)).map(
            |(requirement, at, what)| {
                let demands = "no contradiction among the artifacts";
                let invariant = Invariant { name: AGREE, requirement, demands, field: None };
                here(invariant.broken(format!("in {at}: {what}")).on(&field_at(&at)))
            },
        );
        judgement.check_once_each(AGREE, more);
        judgement.check(READABLE, unreadable_bound(view).map(here));
    }
}

impl Rule {
    fn apply(&self, view: View) -> Vec<Finding> {
        let Self { name, requirement, demands, .. } = *self;
        let mut problems =
            self.shape.map(|(kinds, shape)| faults(view, kinds, shape)).unwrap_or_default();
        problems.extend(
            self.checks
                .iter()
                .filter_map(|(field, check)| Some((field.to_string(), check(view).err()?))),
        );
        let finding = |(field, problem): (String, String)| {
            let finding = Invariant { name, requirement, demands, field: None }.broken(problem);
            if field.is_empty() { finding } else { finding.on(&field) }
        };
        problems.into_iter().map(finding).collect()
    }
}

/// The schema leaves some bounds out, and one that cannot be read may be as wide as any.
fn unreadable_bound(view: View) -> Option<Finding> {
    let r4 = view.mandate()?;
    let at = Bounds::unreadable(r4).next()?;
    let seen = format!("{} at {at} in {}", r4.pointer(at)?, id(r4));
    Some(Finding::inconclusive(READABLE, "a bound that is a list of names, or a time", seen))
}

pub fn check_expected(step: &Step, ledger: &Ledger, checks: &mut Checks) {
    let Some(seen) = ledger.inspections.iter().find(|seen| seen.step == step.number) else {
        return;
    };
    let view = View { ledger, seen };
    let mut check = |what: &str, demands: &str, checked: Checked| {
        checks.add(what, checked.err().map(|seen| failed(demands, seen).at(None, view.seen.event)));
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
    use crate::corpus::Corpus;
    use crate::model::Level;
    use crate::suites::ra::ledger::invariant;

    #[test]
    fn every_invariant_stands_for_a_must_requirement() {
        let corpus = Corpus::bundled(crate::suites::ALL).unwrap();
        let on_artifacts = super::INVARIANTS.iter().map(|own| own.requirement);
        for id in invariant::ALL.iter().map(|own| own.requirement).chain(on_artifacts) {
            assert_eq!(corpus.requirement(id).map(|known| known.level), Some(Level::Must), "{id}");
        }
    }
}
