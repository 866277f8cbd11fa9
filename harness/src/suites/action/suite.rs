use std::collections::BTreeSet;
use std::sync::Arc;

use async_trait::async_trait;
use ra_bench_schemas::protocol::Hello;
use ra_bench_schemas::protocol::action::{self, feature};
use serde_json::json;

use super::case::{self, ActionCase};
use super::check::ActionChecker;
use super::ledger::Ledger;
use super::{expectations, play};
use crate::authoring::{Keys, StartingCase};
use crate::check::Checker;
use crate::corpus::{LoadError, Node, Surroundings};
use crate::judge::Judgement;
use crate::runner::{Session, Stopped};
use crate::suites::common::dependency_timeout;
use crate::suites::{Control, Need, Opening, Scenario, Suite};
use crate::transcript::{Run, Transcripts};

const RECORDS: &str = "records.yaml";

pub struct ActionRequest;

impl Suite for ActionRequest {
    fn name(&self) -> &'static str {
        action::SUITE
    }

    fn title(&self) -> &'static str {
        "AI agent action request"
    }

    fn spec(&self) -> &'static str {
        action::SPEC
    }

    fn case_keys(&self) -> &'static [&'static str] {
        &["steps"]
    }

    fn case_schema(&self, generator: &mut schemars::SchemaGenerator) -> Keys {
        case::schema(generator)
    }

    fn starting_case(&self) -> StartingCase {
        case::STARTING_CASE
    }

    fn shared_files(&self) -> &'static [&'static str] {
        &[RECORDS]
    }

    fn read_case(&self, case: &Node, near: &Surroundings) -> Result<Arc<dyn Scenario>, LoadError> {
        Ok(Arc::new(case::read(case, &near.shared(action::SUITE, RECORDS)?.root())?))
    }

    fn features(&self) -> Vec<&'static str> {
        feature::ALL.into()
    }

    fn checker(&self) -> Option<Box<dyn Checker>> {
        Some(Box::<ActionChecker>::default())
    }
}

#[async_trait]
impl Scenario for ActionCase {
    fn needs(&self, _: &Hello) -> Vec<Need> {
        let of_run = |run| self.scripts.of(run).iter().flat_map(move |step| step.features(run));
        let features: BTreeSet<_> =
            [Run::Main, Run::Control].into_iter().flat_map(of_run).collect();
        let need = |feature| Need { feature, optional: feature == feature::SIGNATURE };
        features.into_iter().map(need).collect()
    }

    fn control(&self) -> Control {
        self.scripts.kind_of_control()
    }

    fn opening(&self, run: Run) -> Option<Opening> {
        let hangs = self.scripts.of(run).iter().any(|step| step.action.hangs());
        self.has_a_session().then(|| Opening {
            world: json!({}),
            dependency_timeout: dependency_timeout(hangs),
            is_a_source: |path| path == action::POLICY,
        })
    }

    async fn play(&self, run: Run, session: &Session) -> Result<(), Stopped> {
        play::play(self, run, session).await
    }

    fn judge(&self, target: &Hello, transcripts: &Transcripts) -> Judgement {
        let mut judgement = Judgement::default();
        let sees_the_store = target.support(action::SUITE, feature::STORE).is_some();
        let mut ledgers = Vec::new();
        for (run, transcript) in transcripts.runs() {
            let ledger = Ledger::of(transcript);
            ledger.check_invariants(sees_the_store, run, &mut judgement);
            ledgers.push(ledger);
        }
        expectations::check(self, &ledgers[0], ledgers.get(1), &mut judgement);
        judgement
    }

    fn substance(&self) -> Vec<u8> {
        format!("{self:?}").into()
    }

    fn why_it_asserts_nothing(&self, _: &[String]) -> Option<String> {
        let is_silent = self.scripts.main.iter().all(|step| !step.expect.says_something());
        is_silent.then(|| "no step has an `expect` that a target could fail".into())
    }

    fn step_name(&self, number: usize) -> Option<&'static str> {
        self.scripts.steps().find(|step| step.number == number).map(|step| step.action.name())
    }
}
