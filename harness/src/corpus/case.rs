use std::ops::Deref;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use super::{Level, LoadError, Source};
use crate::suites::Scenario;

/// One thing to run and judge. A file with a table of variations gives a case for each row.
#[derive(Clone)]
pub struct Case {
    /// `suite/group/name`, then `/variation` if there is one. Permanent for bundled cases.
    pub id: String,
    pub suite: &'static str,
    /// Empty for a case that lies directly in a `--cases` folder.
    pub group: String,
    pub title: String,
    pub requirements: Vec<String>,
    /// The highest level among the requirements.
    pub level: Level,
    /// Why the case counts for nothing yet.
    pub draft: Option<String>,
    /// The file that it came from, as the user would name it.
    pub file: String,
    pub origin: Origin,
    /// Such a case starts first, so that a run does not end with it alone.
    pub is_large: bool,
    /// How long its main run has to be quiet before it is judged, if the settle time is less.
    pub watch: Duration,
    /// None for a case in the layout of a spec's authors.
    pub source: Option<Source>,
    pub scenario: Deferred,
}

impl Case {
    /// A copy whose scenario is freed with it, where a clone's would stay with the corpus.
    pub fn for_one_run(&self) -> Self {
        let scenario = Deferred { build: self.scenario.build.clone(), built: Arc::default() };
        Self { scenario, ..self.clone() }
    }

    /// Whether it cites the requirement, and is no draft.
    pub fn counts_for(&self, requirement: &str) -> bool {
        self.draft.is_none() && self.requirements.iter().any(|id| id == requirement)
    }

    /// Points at one of its steps, counted from 1, or else at the case.
    pub fn error(&self, step: Option<usize>, cause: impl ToString) -> LoadError {
        match &self.source {
            Some(source) => source.error(step, cause),
            None => LoadError::in_file(&self.file, cause).at("", 1, 1),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A YAML file in our format.
    CaseFile,
    /// The layout of the spec's authors.
    Authors,
    /// That layout, but written by `case export`.
    Export,
}

type Build = Arc<dyn Fn() -> Arc<dyn Scenario> + Send + Sync>;

/// A scenario that is built when it is first used, so that running one case does not cost them all.
#[derive(Clone)]
pub struct Deferred {
    build: Build,
    built: Arc<OnceLock<Arc<dyn Scenario>>>,
}

impl Deferred {
    pub fn new(build: impl Fn() -> Arc<dyn Scenario> + Send + Sync + 'static) -> Self {
        Self { build: Arc::new(build), built: Arc::default() }
    }

    pub fn ready(scenario: Arc<dyn Scenario>) -> Self {
        Self::new(move || scenario.clone())
    }
}

impl Deref for Deferred {
    type Target = dyn Scenario;

    fn deref(&self) -> &Self::Target {
        &**self.built.get_or_init(&*self.build)
    }
}
