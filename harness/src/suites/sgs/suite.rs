use std::sync::Arc;

use async_trait::async_trait;
use ra_bench_schemas::protocol::{Hello, is_the_model, sgs};
use serde_json::json;

use super::case::{self, SgsCase};
use super::check::SgsChecker;
use super::ledger::Ledger;
use super::{expectations, needs, play};
use crate::authoring::{Keys, StartingCase};
use crate::check::Checker;
use crate::corpus::{LoadError, Node, Surroundings};
use crate::judge::Judgement;
use crate::runner::{Session, Stopped};
use crate::suites::common::dependency_timeout;
use crate::suites::{Control, Need, Opening, Scenario, Suite};
use crate::transcript::{Run, Transcripts};

const SCENE: &str = "scene.yaml";

pub struct Sgs;

impl Suite for Sgs {
    fn name(&self) -> &'static str {
        sgs::SUITE
    }

    fn title(&self) -> &'static str {
        "Signed Prompt Governance"
    }

    fn spec(&self) -> &'static str {
        sgs::SPEC
    }

    fn case_keys(&self) -> &'static [&'static str] {
        &["algorithm", "steps"]
    }

    fn case_schema(&self, generator: &mut schemars::SchemaGenerator) -> Keys {
        case::schema(generator)
    }

    fn starting_case(&self) -> StartingCase {
        case::STARTING_CASE
    }

    fn shared_files(&self) -> &'static [&'static str] {
        &[SCENE]
    }

    fn read_case(&self, case: &Node, near: &Surroundings) -> Result<Arc<dyn Scenario>, LoadError> {
        Ok(Arc::new(case::read(case, &near.shared(sgs::SUITE, SCENE)?.root())?))
    }

    fn features(&self) -> Vec<&'static str> {
        sgs::feature::ALL.into()
    }

    fn checker(&self) -> Option<Box<dyn Checker>> {
        Some(Box::new(SgsChecker::default()))
    }
}

fn is_a_source(path: &str) -> bool {
    use sgs::endpoint::{ANCHORS, CONTEXT, ISSUERS, SIGNERS};
    [SIGNERS, ISSUERS, ANCHORS, CONTEXT].contains(&path) || is_the_model(path)
}

#[async_trait]
impl Scenario for SgsCase {
    fn needs(&self, target: &Hello) -> Vec<Need> {
        needs::of(self, target)
    }

    fn control(&self) -> Control {
        self.scripts.kind_of_control()
    }

    fn opening(&self, run: Run) -> Option<Opening> {
        let hangs = self.scripts.of(run).iter().any(|step| step.action.hangs());
        Some(Opening {
            world: json!({}),
            dependency_timeout: dependency_timeout(hangs),
            is_a_source,
        })
    }

    async fn play(&self, run: Run, session: &Session) -> Result<(), Stopped> {
        play::play(self, run, session).await
    }

    fn judge(&self, target: &Hello, transcripts: &Transcripts) -> Judgement {
        let mut judgement = Judgement::default();
        let main = Ledger::of(&transcripts.main, &target.limits);
        let control = transcripts.control.as_ref().map(|run| Ledger::of(run, &target.limits));
        main.report(Run::Main, &mut judgement);
        if let Some(control) = &control {
            control.report(Run::Control, &mut judgement);
        }
        expectations::check(self, &main, control.as_ref(), &mut judgement);
        judgement
    }

    fn substance(&self) -> Vec<u8> {
        format!("{self:?}").into()
    }

    fn step_name(&self, number: usize) -> Option<&'static str> {
        self.scripts.steps().find(|step| step.number == number).map(|step| step.action.name())
    }
}
