//! Reading a case that is in no file yet.

use std::sync::Arc;

use super::load::read_library;
use super::surroundings::{Library, Surroundings};
use super::{Case, Document, Files, LoadError, Requirement, case_file};

/// Reads a text as it would be read in a folder with no requirements or shared files of its own.
pub struct CaseReader {
    library: Arc<Library>,
    requirements: Vec<Requirement>,
}

impl CaseReader {
    pub fn new() -> Result<Self, LoadError> {
        let mut errors = Vec::new();
        let (library, requirements) = read_library(Files::bundled(), true, &mut errors);
        errors.into_iter().next().map_or(Ok(()), Err)?;
        let Library { files, own: defaults, .. } = library;
        let library = Library { files, is_bundled: false, own: Default::default(), defaults };
        Ok(Self { library: Arc::new(library), requirements })
    }

    pub fn surroundings(&self, suite: &str) -> Surroundings {
        Surroundings { library: self.library.clone(), path: format!("{suite}/") }
    }

    /// `path` starts with the suite's name. The text has no table of variations.
    pub fn read(&self, path: &str, text: String) -> Result<Case, LoadError> {
        let near = Surroundings { library: self.library.clone(), path: path.into() };
        let cases =
            case_file::read(Document::parse(path.into(), text)?, &near, &self.requirements)?;
        let [case] = cases.try_into().map_err(|_| LoadError::in_file(path, "expected one case"))?;
        case
    }
}
