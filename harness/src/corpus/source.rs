//! Where a case was written.

use std::borrow::Cow;
use std::sync::Arc;

use serde_json::Value;

use super::{Document, LoadError, Node, Surroundings, spelling, variations};
use crate::suites::{Scenario, Suite};

#[derive(Clone)]
pub struct Source {
    pub(super) document: Arc<Document>,
    pub(super) variation: Option<String>,
    pub(super) suite: &'static dyn Suite,
    pub(super) near: Surroundings,
}

impl Source {
    /// The document, with the row's values filled in.
    fn content(&self) -> Cow<'_, Value> {
        let root = self.document.root();
        let fill =
            |row| Cow::Owned(variations::fill(&root, row).expect("it has been filled before"));
        self.variation.as_deref().map_or(Cow::Borrowed(root.value), fill)
    }

    pub(super) fn scenario(&self) -> Result<Arc<dyn Scenario>, LoadError> {
        self.read(&self.content())
    }

    /// The scenario, whatever the order of its keys and the names that it binds.
    /// None if it cannot be read in another order.
    pub fn plainly_spelt(&self) -> Option<Arc<dyn Scenario>> {
        self.read(&spelling::plain(self.content().into_owned())).ok()
    }

    fn read(&self, content: &Value) -> Result<Arc<dyn Scenario>, LoadError> {
        self.suite.read_case(&self.document.root().with_value(content), &self.near)
    }

    /// An error for each text value against which `object` gives a cause.
    pub fn objections_to_texts(&self, object: &dyn Fn(&str) -> Option<String>) -> Vec<LoadError> {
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
    pub(super) fn error(&self, step: Option<usize>, cause: impl ToString) -> LoadError {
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
