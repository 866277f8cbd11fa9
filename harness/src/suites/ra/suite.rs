//! The suite as the rest of the harness sees it.
use crate::suites::stepped::StepKind;

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use ra_bench_schemas::protocol::ra::{self, World};
use ra_bench_schemas::protocol::{FACTS_PATH, Hello};
use serde_json::json;

use super::case::{self, Action, RaCase};
use super::check::RaChecker;
use super::explore::RaGenerator;
use super::{assertions, expectations, needs, play};
use crate::corpus::bundled_files;
use crate::model::{
    CaseFormat, Control, Judgement, Need, Opening, Run, Scenario, Session, Stopped, Suite,
    Transcripts,
};
use crate::util::yaml::Document;

/// A held call is always released, and the target must still be waiting then.
const WHILE_HELD: Duration = Duration::from_secs(60);

pub const RA: Suite = Suite {
    name: ra::SUITE,
    title: "RA-153.1-2",
    spec: ra::SPEC,
    features: ra::Feature::NAMES,
    case_format: CaseFormat {
        keys: &["world", "steps", "expect"],
        schema: case::schema,
        starting_case: case::STARTING_CASE,
        shared_file: WORLD,
        read: |case, shared| Ok(Arc::new(case::read(case, shared)?)),
        key_of_large_cases: None,
    },
    checker: || Box::new(RaChecker),
    probe: Some(&play::RaProbe),
    generator: Some(|target, world| Ok(Box::new(RaGenerator::new(target, &world)?))),
    authors_format: None,
};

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
            |does: fn(&Action) -> bool| self.scripts.of(run).iter().any(|step| does(&step.kind));
        let only_holds = any(Action::holds) && !any(Action::hangs);
        let dependency_timeout =
            if only_holds { WHILE_HELD } else { self.scripts.dependency_timeout(run) };
        Some(Opening { world: json!(self.world), dependency_timeout, is_a_source })
    }

    async fn play(&self, run: Run, session: &dyn Session) -> Result<(), Stopped> {
        play::play(self, run, session).await
    }

    fn judge(&self, target: &Hello, transcripts: &Transcripts) -> Judgement {
        expectations::judge(self, target, transcripts)
    }

    fn substance(&self) -> Vec<u8> {
        json!(self).to_string().into()
    }

    fn why_it_asserts_nothing(&self, requirements: &[String]) -> Option<String> {
        assertions::why_empty(self, requirements)
    }

    fn step_name(&self, number: usize) -> Option<&'static str> {
        self.scripts.step_name(number)
    }
}

pub const WORLD: &str = "world.yaml";

pub fn is_a_source(path: &str) -> bool {
    path.strip_prefix(FACTS_PATH).is_some_and(|name| !name.is_empty())
}

pub fn default_world() -> World {
    let document = Document::read(&bundled_files(), &format!("{}/{WORLD}", ra::SUITE));
    document.and_then(|world| world.root().decode()).expect("the bundled world is valid")
}
