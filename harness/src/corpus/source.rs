//! Where a case was written.

use std::sync::Arc;

use super::{Document, Node};

#[derive(Clone)]
pub struct Source {
    pub(super) document: Arc<Document>,
    pub(super) variation: Option<String>,
}

impl Source {
    /// The file with its comments, but for the rows of its other cases.
    pub fn text(&self) -> String {
        let root = self.document.root();
        let (Some(own), Some(table)) = (&self.variation, root.get("variations")) else {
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
