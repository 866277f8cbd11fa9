//! The text of a new case.

use ra_bench_schemas::digest::sha256_hex;
use serde_json::json;

use super::Site;
use crate::corpus::{Requirement, find_requirement};
use crate::suites::{self, Suite};
use crate::text::{joined, printable};

/// A small case that the reference passes.
pub struct StartingCase {
    pub title: &'static str,
    /// What it is a case for, as it stands.
    pub requirement: &'static str,
    /// All but the header. It holds `{mark}`, so that two new files are not duplicates.
    pub body: &'static str,
}

/// What a new case is to be about.
pub struct Subject {
    suite: &'static dyn Suite,
    cited: Vec<Requirement>,
}

impl Subject {
    /// With no `ids`, the requirement of the suite's starting case.
    pub fn choose(
        suite: Option<&str>,
        ids: &[String],
        known: &[Requirement],
    ) -> Result<Self, String> {
        let find = |id: &str| find_requirement(id, known).cloned();
        let mut cited = ids.iter().map(|id| find(id)).collect::<Result<Vec<_>, _>>()?;
        let name = suite.or(cited.first().map(|first| &*first.suite));
        let suite = suites::named(name.unwrap_or_default())?;
        if let Some(Requirement { id, suite: other, .. }) =
            cited.iter().find(|requirement| requirement.suite != suite.name())
        {
            return Err(format!("`{id}` belongs to the suite {other}, not {}", suite.name()));
        }
        if cited.is_empty() {
            cited.push(find(suite.starting_case().requirement)?);
        }
        Ok(Self { suite, cited })
    }
}

pub fn starting_text(Subject { suite, cited }: &Subject, site: &Site) -> String {
    let StartingCase { title, requirement, body } = suite.starting_case();
    let mut lines =
        vec![format!("# yaml-language-server: $schema={}", site.schema_path()), "#".into()];
    lines.extend(
        cited.iter().map(|own| printable(&format!("# {}: {}", own.id, own.summary.trim()))),
    );
    if cited.iter().any(|own| own.id != requirement) {
        lines.push(format!(
            "#\n# What follows is an example for {requirement}. Rewrite it to test the above."
        ));
    }
    lines.push(format!("title: {title}"));
    lines
        .push(format!("requirements: [{}]", joined(cited.iter().map(|own| scalar(&own.id)), ", ")));
    let place = std::path::absolute(&site.file).unwrap_or_else(|_| site.file.clone());
    lines.push(body.replace("{mark}", &sha256_hex(place.as_os_str().as_encoded_bytes())[..6]));
    lines.join("\n")
}

/// In quotes, unless YAML is sure to read it as the same text without them.
fn scalar(id: &str) -> String {
    let is_plain = id.starts_with(|first: char| first.is_ascii_alphabetic())
        && id.contains('-')
        && id.chars().all(|own| own.is_ascii_alphanumeric() || "-._".contains(own));
    if is_plain { id.into() } else { json!(id).to_string() }
}
