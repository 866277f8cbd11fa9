use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use ra_bench_schemas::protocol::{Hello, ra};
use serde_json::json;

use super::case::{self, Action, RaCase};
use super::check::RaChecker;
use super::explore::RaGenerator;
use super::ledger::Ledger;
use super::world::{FILE_NAME as WORLD, is_a_source};
use super::{artifacts, assertions, expectations, needs, play};
use crate::authoring::{Keys, StartingCase};
use crate::check::Checker;
use crate::corpus::{LoadError, Node, Surroundings};
use crate::explore::Generator;
use crate::judge::Judgement;
use crate::runner::{Session, Stopped};
use crate::suites::common::dependency_timeout;
use crate::suites::{Control, Need, Opening, Probe, Scenario, Suite};
use crate::transcript::{Run, Transcripts};

/// A held call is always released, and the target must still be waiting then.
const WHILE_HELD: Duration = Duration::from_secs(60);

pub struct Ra;

impl Suite for Ra {
    fn name(&self) -> &'static str {
        ra::SUITE
    }

    fn title(&self) -> &'static str {
        "RA-153.1-2"
    }

    fn spec(&self) -> &'static str {
        ra::SPEC
    }

    fn case_keys(&self) -> &'static [&'static str] {
        &["world", "steps", "expect"]
    }

    fn case_schema(&self, generator: &mut schemars::SchemaGenerator) -> Keys {
        case::schema(generator)
    }

    fn starting_case(&self) -> StartingCase {
        case::STARTING_CASE
    }

    fn shared_files(&self) -> &'static [&'static str] {
        &[WORLD]
    }

    fn read_case(&self, case: &Node, near: &Surroundings) -> Result<Arc<dyn Scenario>, LoadError> {
        Ok(Arc::new(case::read(case, &near.shared(ra::SUITE, WORLD)?.root())?))
    }

    fn checker(&self) -> Option<Box<dyn Checker>> {
        Some(Box::new(RaChecker))
    }

    fn features(&self) -> Vec<&'static str> {
        ra::Feature::ALL.iter().map(|feature| feature.name()).collect()
    }

    fn probe(&self) -> Option<&'static dyn Probe> {
        Some(&play::RaProbe)
    }

    fn generator(
        &self,
        target: &Hello,
        near: &Surroundings,
    ) -> Option<Result<Box<dyn Generator>, String>> {
        let world = near.shared(ra::SUITE, WORLD).map_err(|error| error.to_string());
        Some(world.and_then(|world| Ok(Box::new(RaGenerator::new(target, world)?) as _)))
    }
}

#[async_trait]
impl Scenario for RaCase {
    fn needs(&self, target: &Hello) -> Vec<Need> {
        needs::of(self, target)
    }

    fn control(&self) -> Control {
        self.scripts.kind_of_control()
    }

    fn opening(&self, run: Run) -> Option<Opening> {
        let any =
            |does: fn(&Action) -> bool| self.scripts.of(run).iter().any(|step| does(&step.action));
        let hangs = any(Action::hangs);
        let dependency_timeout =
            if any(Action::holds) && !hangs { WHILE_HELD } else { dependency_timeout(hangs) };
        Some(Opening { world: json!(self.world), dependency_timeout, is_a_source })
    }

    async fn play(&self, run: Run, session: &Session) -> Result<(), Stopped> {
        play::play(self, run, session).await
    }

    fn judge(&self, target: &Hello, transcripts: &Transcripts) -> Judgement {
        let mut judgement = Judgement::default();
        let mut ledgers = Vec::new();
        for (run, transcript) in transcripts.runs() {
            let ledger = Ledger::of(transcript, &target.limits);
            ledger.report(run, &mut judgement);
            artifacts::check_invariants(&ledger, run, &mut judgement);
            ledgers.push(ledger);
        }
        expectations::check(self, target, &ledgers[0], ledgers.get(1), &mut judgement);
        judgement
    }

    fn substance(&self) -> Vec<u8> {
        format!("{self:?}").into()
    }

    fn why_it_asserts_nothing(&self, requirements: &[String]) -> Option<String> {
        assertions::why_empty(self, requirements)
    }

    fn step_name(&self, number: usize) -> Option<&'static str> {
        let step = self.scripts.steps().find(|step| step.number == number)?;
        Some(step.action.name())
    }
}
