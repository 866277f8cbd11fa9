use std::ops::Deref;
use std::sync::{Arc, LazyLock};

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
    /// None for a case in the layout of a spec's authors.
    pub source: Option<Source>,
    pub scenario: Deferred,
}

impl Case {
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

type Build = Box<dyn FnOnce() -> Arc<dyn Scenario> + Send>;

/// A scenario that is built when it is first used, so that running one case does not cost them all.
#[derive(Clone)]
pub struct Deferred(Arc<LazyLock<Arc<dyn Scenario>, Build>>);

impl Deferred {
    pub fn new(build: impl FnOnce() -> Arc<dyn Scenario> + Send + 'static) -> Self {
        Self(Arc::new(LazyLock::new(Box::new(build))))
    }

    pub fn ready(scenario: Arc<dyn Scenario>) -> Self {
        Self::new(|| scenario)
    }
}

impl Deref for Deferred {
    type Target = dyn Scenario;

    fn deref(&self) -> &Self::Target {
        &***self.0
    }
}
