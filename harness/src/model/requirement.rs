//! What a spec demands, in our own words.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// How strongly the spec demands something.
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

/// One entry of `requirements.yaml`.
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
    /// It does not apply to a target if each of its cases is skipped for lack of one of these.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub optional_features: Vec<String>,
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

pub fn closest<'a>(id: &str, known: &'a [Requirement]) -> Option<&'a Requirement> {
    let ids: Vec<&str> = known.iter().map(|requirement| requirement.id.as_str()).collect();
    let close = *similar::get_close_matches(id, &ids, 1, 0.7).first()?;
    known.iter().find(|requirement| requirement.id == close)
}
