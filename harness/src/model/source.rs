//! Where a case was written, and the shared files that it can reach from there.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::Value;

use super::case::Scenario;
use super::suite::{Suite, Suites, Twin};
use super::variations;
use crate::util::diagnostics::LoadError;
use crate::util::file_tree::{Files, UP};
use crate::util::yaml::{Document, Node};

/// The file, and the row of its table, that a case came from.
#[derive(Clone)]
pub struct Source {
    pub document: Arc<Document>,
    pub variation: Option<String>,
    pub twin: Option<&'static Twin>,
    pub suite: &'static Suite,
    pub near: CaseLocation,
}

impl Source {
    /// The document, with the row's values filled in.
    fn content(&self) -> Cow<'_, Value> {
        let root = self.document.root();
        let fill =
            |row| Cow::Owned(variations::fill(&root, row).expect("it has been filled before"));
        self.variation.as_deref().map_or(Cow::Borrowed(root.value), fill)
    }

    pub fn scenario(&self) -> Result<Arc<dyn Scenario>, LoadError> {
        self.read(&self.content())
    }

    /// The scenario, whatever the order of its keys and the names that it binds.
    /// None if it cannot be read in another order.
    pub fn plainly_spelt(&self) -> Option<Arc<dyn Scenario>> {
        self.read(&plain(self.content().into_owned())).ok()
    }

    fn read(&self, content: &Value) -> Result<Arc<dyn Scenario>, LoadError> {
        let shared = self.near.shared(self.suite)?;
        let read = self.twin.map_or(self.suite.case_format.read, |twin| twin.read);
        read(&self.document.root().with_value(content), &shared.root())
    }

    /// An error for each text value against which `object` gives a cause.
    pub fn errors_in_texts(&self, object: &dyn Fn(&str) -> Option<String>) -> Vec<LoadError> {
        let content = self.content();
        let (mut errors, mut nodes) = (Vec::new(), vec![self.document.root().with_value(&content)]);
        while let Some(node) = nodes.pop() {
            match node.value {
                Value::String(text) => errors.extend(object(text).map(|cause| node.error(cause))),
                Value::Array(_) => nodes.extend(node.items().unwrap_or_default()),
                Value::Object(entries) => nodes.extend(entries.keys().map(|key| node.near(key))),
                _ => {}
            }
        }
        let Some(row) = &self.variation else { return errors };
        errors.into_iter().map(|error| error.noting(format!("in the variation `{row}`"))).collect()
    }

    /// A row is pointed at itself, since the steps are those of all rows.
    pub fn error(&self, step: Option<usize>, cause: impl ToString) -> LoadError {
        let root = self.document.root();
        if let Some(row) = &self.variation {
            return root.near(variations::TABLE).near(row).error(cause);
        }
        let place = step.map(|number| {
            let steps = root.get("steps").and_then(|list| list.items().ok()).unwrap_or_default();
            steps.get(number.wrapping_sub(1)).unwrap_or(&root).near("expect")
        });
        let has_a_line = |node: &Node| !std::ptr::eq(node.value, root.value);
        place.filter(has_a_line).unwrap_or_else(|| root.near("title")).error(cause)
    }

    /// The file with its comments, but for the rows of its other cases.
    pub fn text(&self) -> String {
        let root = self.document.root();
        let (Some(own), Some(table)) = (&self.variation, root.get(variations::TABLE)) else {
            return self.document.text().into();
        };
        let keys = |node: &Node, is_shown: &dyn Fn(&str) -> bool| {
            let keys = node.mapping().into_iter().flat_map(|entries| entries.keys());
            keys.map(|key| (node.near(key).line(), is_shown(key))).collect::<Vec<_>>()
        };
        let mut starts = [keys(&root, &|_| true), keys(&table, &|row| row == own)].concat();
        starts.sort_unstable();

        // A comment belongs to what follows it.
        let lines: Vec<_> = self.document.text().split_inclusive('\n').collect();
        let is_shown = |index: usize| {
            let comments =
                lines[index..].iter().take_while(|line| line.trim_start().starts_with('#'));
            let line = index + comments.count() + 1;
            starts.iter().rfind(|(start, _)| *start <= line).is_none_or(|(_, shown)| *shown)
        };
        (0..lines.len()).filter(|index| is_shown(*index)).map(|index| lines[index]).collect()
    }
}

/// By path.
pub type SharedFiles = BTreeMap<String, Result<Arc<Document>, LoadError>>;

/// A corpus's files, and the parsed files that its cases share.
pub struct CorpusFiles {
    pub suites: Suites,
    pub files: Files,
    pub is_bundled: bool,
    pub own: SharedFiles,
    /// The bundled corpus's, for a folder that has none of its own.
    pub defaults: SharedFiles,
}

/// Where a case file lies in its corpus.
#[derive(Clone)]
pub struct CaseLocation {
    pub corpus_files: Arc<CorpusFiles>,
    pub path: String,
}

impl CaseLocation {
    /// The suite's shared file that is nearest at or above the case, or else the bundled one.
    pub fn shared(&self, suite: &Suite) -> Result<Arc<Document>, LoadError> {
        let (suite, name) = (suite.name, suite.case_format.shared_file);
        let CorpusFiles { files, own, defaults, .. } = &*self.corpus_files;
        let folders = self.path.rmatch_indices('/').map(|(end, _)| &self.path[..=end]).chain([""]);
        // In reverse order of path, the nearest of them comes first.
        let above = own.iter().rev().filter(|(path, _)| path.trim_start_matches(UP) == name);
        folders
            .filter_map(|folder| own.get(&format!("{folder}{name}")))
            .chain(above.map(|(_, document)| document))
            .chain(defaults.get(&format!("{suite}/{name}")))
            .next()
            .ok_or_else(|| files.error(&self.path, format!("there is no {name} for this case")))?
            .clone()
    }
}

/// Sorts the keys, calls what a step binds by the step's number, and drops names that are not used.
pub fn plain(mut case: Value) -> Value {
    case.sort_all_objects();
    let Some(steps) = case.get_mut("steps").and_then(Value::as_array_mut) else { return case };
    for index in 0..steps.len() {
        let bound = steps[index].as_object_mut().and_then(|step| step.shift_remove("as"));
        let Some(Value::String(name)) = bound else { continue };
        // No name that an author wrote starts with a control character.
        let plain = format!("\0{index}");
        let (old, new) = (format!("${name}"), format!("${plain}"));
        if steps.iter_mut().map(|step| rename(step, &old, &new)).sum::<usize>() > 0 {
            steps[index]["as"] = plain.into();
        }
    }
    case
}

/// Gives the number of uses.
fn rename(value: &mut Value, old: &str, new: &str) -> usize {
    match value {
        Value::String(text) if text == old => {
            *text = new.into();
            1
        }
        Value::Array(items) => items.iter_mut().map(|item| rename(item, old, new)).sum(),
        Value::Object(entries) => entries.values_mut().map(|entry| rename(entry, old, new)).sum(),
        _ => 0,
    }
}
