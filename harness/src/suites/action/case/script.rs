use ra_bench_schemas::protocol::action::feature;
use serde::Serialize;

use super::action::Action;
use super::draft::Bases;
use super::expect::Expect;
use crate::model::Run;
use crate::suites::stepped::{self, Expectation, Name, Scripts, StepKind};

#[derive(Serialize)]
pub struct ActionCase {
    pub bases: Bases,
    pub scripts: Scripts<Step>,
}

impl ActionCase {
    pub fn has_a_session(&self) -> bool {
        self.scripts.steps().any(|step| step.kind.needs_a_session())
    }
}

pub type Step = stepped::Step<Action, Expect>;

impl Step {
    pub fn named<'a>(script: &'a [Self], Name(name): &Name) -> Option<&'a Self> {
        script.iter().find(|step| step.binds.as_ref() == Some(name))
    }

    /// The step that sends the record which this one is about.
    pub fn subject<'a>(&'a self, script: &'a [Self]) -> Option<&'a Self> {
        match &self.kind {
            Action::Approve(approve) => match &approve.request {
                Some(name) => Self::named(script, name),
                None => script.iter().find(|step| matches!(step.kind, Action::Submit(_))),
            },
            Action::Store(_) => None,
            _ => Some(self),
        }
    }

    pub fn features(&self, run: Run) -> impl Iterator<Item = &'static str> {
        let is_signed = matches!(
            &self.kind,
            Action::Verify(verify) | Action::Audit(verify) if verify.signature.is_some()
        );
        // Any verifier can refuse a signature, so only one that has to be accepted needs the feature.
        let is_refused = run == Run::Main && self.expect.demands().names_a_refusal;
        let signature = (is_signed && !is_refused).then_some(feature::SIGNATURE);
        let store = self.expect.reads_the_store().then_some(feature::STORE);
        [self.kind.name()].into_iter().chain(signature).chain(store)
    }
}
