use ra_bench_schemas::digest::{canonical_json, hex, sha256};
use ra_bench_schemas::protocol::action::SPEC;

use super::evidence::Evidence;
use super::options::{self, SETTINGS};
use super::structure;
use crate::model::SavedDocument;
use crate::model::checker::{Checker, Kind, Page, Place, Role, Set, Setting, Settings, Sheet};

pub(super) const REQUEST: Kind = Kind { name: "action-request", role: Role::Alone };

#[derive(Default)]
pub struct ActionChecker {
    evidence: Evidence,
}

impl Checker for ActionChecker {
    fn settings(&self) -> &'static [Setting] {
        SETTINGS
    }

    fn configure(&mut self, given: &Settings) -> Result<(), String> {
        options::read(given).map(|evidence| self.evidence = evidence)
    }

    /// A few keys are enough, so that a faulty record or one of another version is still known.
    fn recognise(&self, document: &SavedDocument) -> Option<Kind> {
        let among = |keys: &[&str]| keys.iter().filter(|key| document.has(key)).count();
        let is_one = among(&["action_request_id", "schema_version"]) == 2
            || among(&["action_request_id", "purpose", "data_boundary_ref", "requested_at"]) >= 2;
        is_one.then_some(REQUEST)
    }

    fn check(&mut self, set: &Set, sheet: &mut Sheet) {
        for entry in set.of(REQUEST) {
            self.check_request(&entry.document, sheet.on(entry));
        }
    }
}

impl ActionChecker {
    fn check_request(&self, document: &SavedDocument, page: &mut Page) {
        let record = match &document.json {
            Ok(record) => record,
            Err(error) => {
                let is_duplicate = error.cause.contains("duplicate key");
                let requirement = if is_duplicate { "ACT-5.duplicate-keys" } else { "ACT-5.json" };
                let why = format!("{}, so the record has no digest", error.cause);
                return page.finding(requirement, Place::Offset(error.offset), why);
            }
        };
        let canonical = canonical_json(record);
        let hash = sha256(&canonical);
        page.note("digest", format_args!("sha256:{}", hex(&hash)));
        match record["schema_version"].as_str().filter(|version| *version != SPEC) {
            Some(version) => page.unchecked(
                "ACT-6.unsupported",
                "/schema_version",
                format!("the version {version:?} is unsupported, as only {SPEC} is known; keep the record for review"),
            ),
            None => structure::check(record, page),
        }
        self.evidence.check(&canonical, hash, page);
    }
}
