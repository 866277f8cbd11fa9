//! What exploring asks of a suite.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use serde_json::{Value, json};

use super::finding::Finding;
use super::result::CaseResult;
use super::tables::{Room, Tables};
use super::transcript::Transcript;
use crate::util::random::Random;
use crate::util::yaml::Document;

/// Draws cases for one target. A *draft* is whatever it likes to make a case from.
pub trait Generator: Send + Sync {
    fn draw(&self, random: &mut Random) -> Value;

    /// The case document, with `requirements` and with no `title`. It may block.
    fn case(&self, draft: &Value) -> Result<Value, String>;

    /// Drafts with something taken out, the boldest cuts first. They need not all make sense.
    fn smaller(&self, draft: &Value) -> Vec<Value>;

    /// How big a draft is, such as "4 steps".
    fn size(&self, draft: &Value) -> String;

    fn fault_kind(&self, result: &CaseResult, finding: &Finding) -> FaultKind;

    /// What some run has to reach for the others to mean anything, such as "an effect".
    fn goal(&self) -> &'static str;

    fn reached(&self, case: &Value, transcript: &Transcript) -> BTreeSet<Reached>;
}

/// The bundled tables, which generators draw on as the cases do.
pub struct SharedTables(pub Vec<Arc<Document>>);

impl SharedTables {
    /// The cells of a random row. `variable` is the name by which they refer to their own row.
    pub fn draw(&self, random: &mut Random, table: &str, variable: &str) -> Value {
        let for_each = json!({variable: table});
        let tables = Tables(self.0.iter().map(|file| file.root().value).collect());
        let room = &mut Room::unlimited();
        let rows = tables.combinations(&for_each, room).ok().and_then(|all| random.among(all));
        let cells = rows.and_then(|rows| tables.fill(rows[0].cells, &rows, room).ok());
        cells.unwrap_or_else(|| panic!("the bundled table `{table}` is faulty"))
    }
}

/// What findings are grouped by. None of it is a target's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FaultKind {
    /// Becomes the file's name.
    pub name: String,
    pub requirement: String,
    /// The case's title: what should have held.
    pub title: String,
}

/// Something that a run came to.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reached {
    Goal,
    /// A heading, and a name under it.
    Named(&'static str, String),
}

/// The halves of a list, then its quarters, and so on down to each item. Later ones come first,
/// since earlier items seldom depend on them.
pub fn runs_to_delete(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = std::iter::successors(Some(length.div_ceil(2).max(1)), |size| {
        (*size > 1).then(|| size.div_ceil(2))
    });
    sizes.flat_map(move |size| {
        (1..=length).rev().step_by(size).map(move |end| end.saturating_sub(size)..end)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cuts_go_from_halves_to_single_items() {
        assert_eq!(runs_to_delete(3).collect::<Vec<_>>(), [1..3, 0..1, 2..3, 1..2, 0..1]);
        assert_eq!(runs_to_delete(0).count(), 0);
    }
}
