//! The suite as the rest of the harness sees it.

use std::sync::Arc;

use async_trait::async_trait;
use ra_bench_schemas::protocol::{Hello, is_the_model, sgs};
use serde_json::json;

use super::case::{self, SgsCase};
use super::check::SgsChecker;
use super::{expectations, needs, play};
use crate::model::{
    CaseFormat, Control, Judgement, Need, Opening, Run, Scenario, Session, Stopped, Suite,
    Transcripts,
};

pub const SGS: Suite = Suite {
    name: sgs::SUITE,
    title: "Signed Prompt Governance",
    spec: sgs::SPEC,
    features: &sgs::feature::ALL,
    case_format: CaseFormat {
        keys: &["algorithm", "steps"],
        schema: case::schema,
        starting_case: case::STARTING_CASE,
        shared_file: "scene.yaml",
        read: |case, shared| Ok(Arc::new(case::read(case, shared)?)),
        key_of_large_cases: None,
    },
    checker: || Box::<SgsChecker>::default(),
    probe: None,
    generator: None,
    authors_format: None,
};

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
        Some(Opening {
            world: json!({}),
            dependency_timeout: self.scripts.dependency_timeout(run),
            is_a_source,
        })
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

    fn step_name(&self, number: usize) -> Option<&'static str> {
        self.scripts.step_name(number)
    }
}
