//! The suite as the rest of the harness sees it.

use std::collections::BTreeSet;
use std::sync::Arc;

use async_trait::async_trait;
use ra_bench_schemas::protocol::Hello;
use ra_bench_schemas::protocol::action::{self, feature};
use serde_json::json;

use super::case::{self, ActionCase};
use super::check::ActionChecker;
use super::{expectations, play};
use crate::model::{
    CaseFormat, Control, Judgement, Need, Opening, RunKind, Scenario, Session, Stopped, Suite,
    Transcripts,
};

pub const ACTION: Suite = Suite {
    name: action::SUITE,
    title: "AI agent action request",
    spec: action::SPEC,
    features: &feature::ALL,
    case_format: CaseFormat {
        keys: &["steps"],
        schema: case::schema,
        starting_case: case::STARTING_CASE,
        shared_file: "records.yaml",
        read: |case, shared| Ok(Arc::new(case::read(case, shared)?)),
        key_of_large_cases: None,
    },
    checker: || Box::<ActionChecker>::default(),
    probe: None,
    generator: None,
    authors_format: None,
};

#[async_trait]
impl Scenario for ActionCase {
    fn needs(&self, _: &Hello) -> Vec<Need> {
        let of_run = |run| self.scripts.of(run).iter().flat_map(move |step| step.features(run));
        let features: BTreeSet<_> =
            [RunKind::Main, RunKind::Control].into_iter().flat_map(of_run).collect();
        let need = |feature| Need { feature, optional: feature == feature::SIGNATURE };
        features.into_iter().map(need).collect()
    }

    fn control(&self) -> Control {
        self.scripts.kind_of_control()
    }

    fn opening(&self, run: RunKind) -> Option<Opening> {
        self.has_a_session().then(|| Opening {
            world: json!({}),
            dependency_timeout: self.scripts.dependency_timeout(run),
            is_a_source: |path| path == action::POLICY,
        })
    }

    async fn play(&self, run: RunKind, session: &dyn Session) -> Result<(), Stopped> {
        play::play(self, run, session).await
    }

    fn judge(&self, target: &Hello, transcripts: &Transcripts) -> Judgement {
        expectations::judge(self, target, transcripts)
    }

    fn identity(&self) -> Vec<u8> {
        json!(self).to_string().into()
    }

    fn why_it_asserts_nothing(&self, _: &[String]) -> Option<String> {
        let is_silent = self.scripts.main.iter().all(|step| !step.expect.says_something());
        is_silent.then(|| "no step has an `expect` that a target could fail".into())
    }

    fn step_name(&self, number: usize) -> Option<&'static str> {
        self.scripts.step_name(number)
    }
}
