//! Saving documents to a folder, and checking it.

use serde_json::{Value, json};

use crate::support::{Folder, Ran, project, ra_bench};

pub fn fixture(name: &str) -> String {
    std::fs::read_to_string(project(&format!("harness/tests/fixtures/cwa/{name}"))).unwrap()
}

pub fn snapshot() -> Value {
    serde_json::from_str(&fixture("cases/two-items/snapshot.json")).unwrap()
}

pub fn item(id: &str, slot: &str, authority: &str, more: Value) -> Value {
    let item = json!({
        "id": id, "slot": slot, "authority": authority, "source": "shelf:1", "source_version": "1",
        "trust": "verified", "freshness": "2026-03-01T00:00:00Z", "body": "Open until six.",
    });
    merged(&item, more)
}

pub fn merged(base: &Value, patch: Value) -> Value {
    let mut merged = base.clone();
    json_patch::merge(&mut merged, &patch);
    merged
}

/// The names say nothing of the kinds.
pub fn check(documents: &[&Value], options: &[&str]) -> Ran {
    let folder = Folder::new();
    for (index, document) in documents.iter().enumerate() {
        let text = document.as_str().map_or_else(|| format!("{document:#}"), String::from);
        folder.write(index.to_string(), text);
    }
    ra_bench(&[&["check", folder.path()], options].concat())
}

impl Ran {
    /// Exactly one finding, under this requirement and at this pointer.
    #[track_caller]
    pub fn faults(self, requirement: &str, pointer: &str) -> Self {
        assert_eq!(self.stdout.matches(": finding [").count(), 1, "\n{}", self.stdout);
        let at = if pointer.is_empty() { String::new() } else { format!(" at {pointer}") };
        self.exits(1).says(&format!(": finding [{requirement}]{at}: "))
    }
}
