use std::sync::Arc;

use super::Level;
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
    pub scenario: Arc<dyn Scenario>,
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
