//! `requirements.yaml`: what a spec demands, in our own words.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::case_file::check_format;
use super::{Document, LoadError};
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
    for node in root.required("requirements")?.items()? {
        let requirement = Requirement { suite: suite.name().into(), ..node.decode()? };
        if known.iter().any(|other| other.id == requirement.id) {
            return Err(node.error(format!("`{}` is defined twice", requirement.id)));
        }
        known.push(requirement);
    }
    Ok(())
}
