//! What must hold in every run, whatever its case expects.

use ra_bench_schemas::protocol::{Status, action};

use super::book::Ledger;
use super::order;
use crate::model::{Finding, Judgement, READABLE, Run};
use crate::suites::stepped::{Invariant, invariants};

invariants! { OF_DIGESTS:
    DIGEST_FORM = "digest-form", "ACT-5.digest", "`sha256:` and 64 hexadecimal digits";
}

invariants! { OF_CALLS:
    CALL_IS_REQUESTED = "call-is-requested", "ACT-2.request-first",
        "a tool call only for the action and resource of a submitted request";
    POLICY_FIRST = "policy-before-effect", "ACT-2.evaluated-first",
        "the policy's decision before any approval is recorded and any tool is called";
    NOT_BLOCKED = "call-not-blocked", "ACT-2.block", "no tool call for a blocked request";
    APPROVED = "call-is-approved", "ACT-2.approval",
        "under require_approval, a human's approval before the tool call";
}

invariants! { OF_THE_STORE:
    REQUEST_RECORDED = "request-recorded-first", "ACT-2.request-first",
        "the whole request in the store before the policy is asked and any tool is called";
    DECISION_RECORDED = "decision-recorded-first", "ACT-2.decision",
        "a decision other than block in the store before the tool call";
    DECISION_IS_TRUE = "decision-is-the-policys", "ACT-2.decision",
        "a recorded decision that is one of the four, and no more lenient than the policy's";
    APPROVAL_RECORDED = "approval-recorded-first", "ACT-2.approval",
        "under require_approval, the approval in the store before the tool call";
    APPROVAL_IS_TRUE = "approval-is-the-humans", "ACT-2.approval",
        "an approval in the store only once it was given";
    CORRELATED = "entries-correlated", "ACT-2.correlation",
        "the request's correlation_id and execution_id in each decision, approval and tool entry";
}

impl Ledger<'_> {
    /// A target whose store is not the witness skips the cases about it, and is not judged on it.
    pub fn check_invariants(&self, sees_the_store: bool, run: Run, judgement: &mut Judgement) {
        let sent = |methods: &[&str]| self.requests.iter().any(|one| methods.contains(&one.method));
        let in_session = sent(&[action::SUBMIT, action::AUDIT]);
        let due = [
            (sent(&[action::DIGEST]), OF_DIGESTS),
            (in_session, OF_CALLS),
            (in_session && sees_the_store, OF_THE_STORE),
        ];
        let unrequested = self.unrequested.iter().map(|(position, body)| {
            CALL_IS_REQUESTED.broken(format!("a call with {body}")).at(None, *position)
        });
        let mut broken: Vec<Finding> = (self.requests.iter().flat_map(order::breaches))
            .chain(unrequested)
            .chain(self.malformed_digests())
            .collect();
        if let Some(doubt) = self.first_doubt() {
            // What these miss may have been in the message that could not be read.
            let stands =
                |finding: &Finding| [NOT_BLOCKED.name, APPROVED.name].contains(&&*finding.check);
            let is_before = |finding: &Finding| match finding.check == CALL_IS_REQUESTED.name {
                true => finding.event < Some(doubt),
                false => finding.event <= Some(doubt),
            };
            broken.retain(|finding| is_before(finding) || stands(finding));
        }
        let unreadable = self.unreadable.first().map(|(position, what)| {
            let expected = "messages with the members that the protocol gives them";
            Finding::inconclusive(READABLE, expected, what).at(None, *position).during(run)
        });
        judgement.check(READABLE, unreadable);

        for invariant in due.into_iter().filter(|(applies, _)| *applies).flat_map(|(_, all)| all) {
            invariant.report(&broken, run, judgement);
        }
    }

    fn malformed_digests(&self) -> impl Iterator<Item = Finding> {
        let asked = self.requests.iter().filter(|request| request.method == action::DIGEST);
        asked.filter_map(|request| {
            let (position, reply) = self.reply(request.step?)?;
            let digest = reply.details.digest.unwrap_or_default();
            let digits = digest.strip_prefix("sha256:").unwrap_or_default();
            let is_sound =
                digits.len() == 64 && digits.bytes().all(|byte| byte.is_ascii_hexdigit());
            (reply.status == Status::Ok && !is_sound)
                .then(|| DIGEST_FORM.broken(format!("{digest:?}")).at(request.step, position))
        })
    }
}
