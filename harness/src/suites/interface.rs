//! What the loader, the runner and the judge ask of a suite.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use ra_bench_schemas::protocol::{Clock, Hello, Support};
use schemars::SchemaGenerator;
use serde_json::Value;

use super::Probe;
use crate::authoring::{Keys, StartingCase};
use crate::check::Checker;
use crate::corpus::{Case, Checkout, Corpus, Files, LoadError, Node, Surroundings};
use crate::explore::Generator;
use crate::judge::Judgement;
use crate::report::Report;
use crate::runner::{Session, Stopped};
use crate::transcript::{Run, Transcripts};

pub trait Suite: Sync {
    fn name(&self) -> &'static str;

    /// The spec's name, for people.
    fn title(&self) -> &'static str;

    /// The spec's version, as targets declare it.
    fn spec(&self) -> &'static str;

    /// The keys that its case files may have besides the header.
    fn case_keys(&self) -> &'static [&'static str];

    /// The JSON Schema of each of those keys.
    fn case_schema(&self, generator: &mut SchemaGenerator) -> Keys;

    /// What `ra-bench case new` writes.
    fn starting_case(&self) -> StartingCase;

    /// The names of YAML files that its cases share, and that are not cases.
    fn shared_files(&self) -> &'static [&'static str] {
        &[]
    }

    fn read_case(&self, case: &Node, near: &Surroundings) -> Result<Arc<dyn Scenario>, LoadError>;

    /// Whether the case is likely to take a target far longer than most.
    fn is_large(&self, _case: &Node) -> bool {
        false
    }

    /// Whether a file of this name is part of a case layout that the spec's authors define.
    fn imports(&self, _file_name: &str) -> bool {
        false
    }

    /// The cases in that layout.
    fn import(&self, _files: &Files) -> Vec<Result<Case, LoadError>> {
        Vec::new()
    }

    /// What judges its saved artifacts for `ra-bench check`.
    fn checker(&self) -> Option<Box<dyn Checker>> {
        None
    }

    /// The features that a target may declare.
    fn features(&self) -> Vec<&'static str>;

    /// What lets `ra-bench doctor` check the witness, the clock and that sessions are kept apart.
    fn probe(&self) -> Option<&'static dyn Probe> {
        None
    }

    /// What draws its cases for `ra-bench explore`, or why this target cannot be explored.
    fn generator(
        &self,
        _target: &Hello,
        _near: &Surroundings,
    ) -> Option<Result<Box<dyn Generator>, String>> {
        None
    }

    fn their_report(&self) -> Option<TheirReport> {
        None
    }
}

/// A report format that a spec's authors define, for runs of their own cases.
pub struct TheirReport {
    pub file_name: &'static str,
    pub applies_to: fn(&Corpus) -> bool,
    pub write: fn(&Report, &Checkout) -> Result<Value, String>,
}

/// The suite's own part of a case.
#[async_trait]
pub trait Scenario: Send + Sync {
    /// The features that running it against this target would use.
    fn needs(&self, target: &Hello) -> Vec<Need>;

    fn control(&self) -> Control;

    /// How to open its session. A stateless scenario has none.
    fn opening(&self, run: Run) -> Option<Opening>;

    /// Sends its steps. What comes of them is in the session's transcript.
    async fn play(&self, run: Run, session: &Session) -> Result<(), Stopped>;

    /// A pure function of its arguments, which may be cut short at any point.
    fn judge(&self, target: &Hello, transcripts: &Transcripts) -> Judgement;

    /// What the case file calls a step.
    fn step_name(&self, step: usize) -> Option<&'static str>;

    /// All that it sends and expects. Two scenarios with the same are duplicates.
    fn substance(&self) -> Vec<u8>;

    /// Why no target could fail it on these requirements, if the reader lets such a case through.
    fn why_it_asserts_nothing(&self, _requirements: &[String]) -> Option<String> {
        None
    }

    /// Its files in a layout that the spec's authors define, by path.
    fn export(&self, _case: &Case) -> Vec<(String, Vec<u8>)> {
        Vec::new()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    None,
    Own,
    /// One run serves every case that gives the same name.
    Shared(&'static str),
}

pub struct Opening {
    pub world: Value,
    pub dependency_timeout: Duration,
    /// Whether the witness plays a source at this path. A call to any other spoils the run.
    pub is_a_source: fn(&str) -> bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Need {
    pub feature: &'static str,
    /// The spec lets a system do without it, so a skip costs nothing.
    pub optional: bool,
}

impl Need {
    // These two are declared among the limits, since they concern no one suite.
    pub const CONCURRENCY: Self = Self { feature: "limits.concurrent", optional: false };
    pub const VIRTUAL_CLOCK: Self = Self { feature: "a virtual clock", optional: true };
    pub const LIMITS: [Self; 2] = [Self::CONCURRENCY, Self::VIRTUAL_CLOCK];

    pub fn support(self, target: &Hello, suite: &str) -> Option<Support> {
        match self {
            Self::CONCURRENCY => target.limits.concurrent.then_some(Support::Native),
            Self::VIRTUAL_CLOCK => {
                (target.limits.clock == Clock::Virtual).then_some(Support::Native)
            }
            _ => target.support(suite, self.feature),
        }
    }
}
