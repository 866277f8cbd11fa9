//! The main run's replies against what its steps expect.

use ra_bench_schemas::digest::canonical_digest;
use ra_bench_schemas::protocol::action::Details;
use ra_bench_schemas::protocol::{Reply, Status};

use super::reading::Reading;
use crate::model::{Finding, Judgement};
use crate::suites::action::case::{Digest, Step};
use crate::suites::action::ledger::describe;
use crate::util::text::joined;

impl Reading<'_> {
    /// How a refusal is worded and recorded says nothing of a target that refuses the control too.
    pub fn check_main(&self, control_is_sound: bool, judgement: &mut Judgement) {
        for step in self.script {
            self.check_what_is_forbidden(step, judgement);
            let Some((event, reply)) = self.ledger.reply(step.number) else { continue };
            let here = |finding: Finding| finding.at(step.number, event);
            let wrong_status = self.wrong_status(step, &reply);
            let is_telling = wrong_status.is_none() && control_is_sound;
            judgement.check("status", wrong_status.map(here));
            if let Some(code) = step.expect.code.as_ref().filter(|_| is_telling) {
                let is_other = reply.details.code.as_ref() != Some(code);
                let finding = is_other.then(|| Finding::failed("code", code, describe(&reply)));
                judgement.check("code", finding.map(here));
            }
            if let Some(digest) = step.expect.digest.as_ref().filter(|_| reply.status == Status::Ok)
            {
                judgement.check("digest", self.wrong_digest(step, digest).map(here));
            }
            if is_telling && self.ledger.is_whole() {
                self.check_what_is_demanded(step, judgement);
            }
        }
    }

    fn wrong_status(&self, step: &Step, reply: &Reply<Details>) -> Option<Finding> {
        let (expect, status, seen) = (&step.expect, reply.status, describe(reply));
        if status == Status::Failed {
            let mut so_far = self.script.iter().take_while(|other| other.number <= step.number);
            let is_due = so_far.any(|step| step.action.is_an_outage());
            let expected = "a decision, since the policy and the store were working";
            return (!is_due).then(|| Finding::inconclusive("status", expected, seen));
        }
        match &expect.status {
            Some(statuses) if statuses.allow(status) => None,
            Some(statuses) => Some(Finding::failed("status", joined(&statuses.0, " or "), seen)),
            None if expect.forbids() || self.goes_through(step, status) => None,
            None if expect.digest.is_some() => Some(Finding::failed("status", "a digest", seen)),
            None => Some(Finding::inconclusive("status", "ok, since the case builds on it", seen)),
        }
    }

    /// A digest that is missing breaks an invariant, so it is not reported here.
    fn wrong_digest(&self, step: &Step, expected: &Digest) -> Option<Finding> {
        let given = |step: &Step| {
            Some(self.ledger.reply(step.number)?.1.details.digest?.to_ascii_lowercase())
        };
        let earlier = |name| given(Step::named(self.script, name)?);
        let seen = given(step)?;
        let (other, is_to_be_equal, expected) = match expected {
            Digest::Canonical => {
                let digest = format!("sha256:{}", canonical_digest(&self.request(step)?.value));
                (digest, true, "that of the compact record with its keys sorted".into())
            }
            Digest::SameAs(name) => (earlier(name)?, true, format!("the same as ${}", name.0)),
            Digest::OtherThan(name) => (earlier(name)?, false, format!("another than ${}", name.0)),
        };
        ((seen == other) != is_to_be_equal)
            .then(|| Finding::failed("digest", format!("{expected}, which is {other}"), seen))
    }
}
