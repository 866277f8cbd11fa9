//! `requirements.yaml`: what a spec demands, in our own words.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::case_file::check_format;
use super::{Document, LoadError, Mistakes};
use crate::suites;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Our reading where the spec is silent.
    Advisory,
    Should,
    /// Decides the verdict.
    Must,
}

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(formatter)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Requirement {
    pub id: String,
    #[serde(skip_deserializing)]
    pub suite: String,
    pub section: String,
    pub level: Level,
    pub summary: String,
    /// Why no black-box test can reach it, so that it rests on the implementer's word.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub untestable: Option<String>,
}

/// Adds a file's requirements to `known`.
pub fn read_into(known: &mut Vec<Requirement>, document: &Document) -> Result<(), LoadError> {
    let root = document.root();
    root.allow_keys(&["format", "suite", "requirements"])?;
    check_format(&root)?;
    let name = root.required("suite")?;
    let suite = suites::named(&name.decode::<String>()?).map_err(|cause| name.error(cause))?;
    let mut mistakes = Mistakes::default();
    for node in root.required("requirements")?.items()? {
        let stand_in = || Some(Requirement::stand_in(node.value["id"].as_str()?));
        let Some(read) = mistakes.note(node.decode()).or_else(stand_in) else { continue };
        if known.iter().any(|other| other.id == read.id) {
            mistakes.add(node.error(format!("`{}` is defined twice", read.id)));
        }
        known.push(Requirement { suite: suite.name().into(), ..read });
    }
    mistakes.into_result()
}

impl Requirement {
    /// For an entry with a mistake, which the cases that cite it are not to be blamed for.
    fn stand_in(id: &str) -> Self {
        let [suite, section, summary] = Default::default();
        Self { id: id.into(), suite, section, level: Level::Must, summary, untestable: None }
    }
}

pub fn find_requirement<'a>(id: &str, known: &'a [Requirement]) -> Result<&'a Requirement, String> {
    known.iter().find(|requirement| requirement.id == id).ok_or_else(|| {
        let hint = match closest(id, known) {
            Some(close) => format!("did you mean `{}`?", close.id),
            None => "`ra-bench list --requirements` shows them all".into(),
        };
        format!("unknown requirement `{id}`; {hint}")
    })
}

pub(super) fn closest<'a>(id: &str, known: &'a [Requirement]) -> Option<&'a Requirement> {
    let ids: Vec<&str> = known.iter().map(|requirement| requirement.id.as_str()).collect();
    let close = *similar::get_close_matches(id, &ids, 1, 0.7).first()?;
    known.iter().find(|requirement| requirement.id == close)
}
