//! Telling which files are of one assembly.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::path::Path;

use crate::model::checker::Entry;

/// A folder, and a name up to its first dot. `None` stands for any.
type Clue<'a> = (Option<&'a Path>, Option<&'a OsStr>);

/// The indices of some entries, by where they lie.
pub struct Pairing<'a>(HashMap<Clue<'a>, Vec<usize>>);

impl<'a> Pairing<'a> {
    pub fn new(entries: &[&'a Entry]) -> Self {
        let mut by_clue = HashMap::<_, Vec<_>>::new();
        for (index, entry) in entries.iter().enumerate() {
            for clue in clues(entry) {
                by_clue.entry(clue).or_default().push(index);
            }
        }
        Self(by_clue)
    }

    /// The one that goes with `entry`. Its content counts only where its path does not tell.
    pub fn partner(&self, entry: &'a Entry, matches: impl Fn(usize) -> bool) -> Option<usize> {
        match clues(entry).iter().find_map(|clue| self.0.get(clue))?.as_slice() {
            &[only] => Some(only),
            several => several.iter().copied().find(|&index| matches(index)),
        }
    }

    pub fn has_one_beside(&self, entry: &'a Entry) -> bool {
        let [_, folder, ..] = clues(entry);
        self.0.contains_key(&folder)
    }
}

/// The strongest first. The folder beats the name, so that a file in the wrong one is found out.
fn clues(entry: &Entry) -> [Clue<'_>; 4] {
    let path = &entry.document.path;
    let folder = Some(path.parent().unwrap_or(path));
    let name = Some(path.file_prefix().unwrap_or_default());
    [(folder, name), (folder, None), (None, name), (None, None)]
}
