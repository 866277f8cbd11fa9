//! Where a case file lies, and the shared files that it can reach from there.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::files::UP;
use super::{Document, Files, LoadError};

/// By path.
pub type SharedFiles = BTreeMap<String, Result<Document, LoadError>>;

/// A corpus's files, and the parsed files that its cases share.
pub struct Library {
    pub files: Files,
    pub is_bundled: bool,
    pub own: SharedFiles,
    /// The bundled corpus's, for a folder that has none of its own.
    pub defaults: SharedFiles,
}

#[derive(Clone)]
pub struct Surroundings {
    pub(super) library: Arc<Library>,
    pub(super) path: String,
}

impl Surroundings {
    /// The nearest file called `name` at or above the case, or else the suite's bundled one.
    pub fn shared(&self, suite: &str, name: &str) -> Result<&Document, LoadError> {
        let Library { files, own, defaults, .. } = &*self.library;
        let folders = self.path.rmatch_indices('/').map(|(end, _)| &self.path[..=end]).chain([""]);
        // In reverse order of path, the nearest of them comes first.
        let above = own.iter().rev().filter(|(path, _)| path.trim_start_matches(UP) == name);
        folders
            .filter_map(|folder| own.get(&format!("{folder}{name}")))
            .chain(above.map(|(_, document)| document))
            .chain(defaults.get(&format!("{suite}/{name}")))
            .next()
            .ok_or_else(|| files.error(&self.path, format!("there is no {name} for this case")))?
            .as_ref()
            .map_err(Clone::clone)
    }
}
