//! From files to a corpus.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use super::surroundings::{Library, Surroundings};
use super::{Case, Document, Files, LoadError, Requirement, case_file, requirements};
use crate::suites;

const REQUIREMENTS: &str = "requirements.yaml";

pub struct Corpus {
    /// In order of id.
    pub cases: Vec<Case>,
    pub requirements: Vec<Requirement>,
    /// The folder given to `--cases`; none for the bundled corpus.
    pub folder: Option<String>,
    pub digest: String,
}

impl Corpus {
    /// What `--cases` names, or else the bundled one.
    pub fn at(folder: Option<&Path>) -> Result<Self, Vec<LoadError>> {
        folder.map_or_else(Self::bundled, Self::from_folder)
    }

    pub fn bundled() -> Result<Self, Vec<LoadError>> {
        Self::load(Files::bundled(), None)
    }

    /// The cases below `path`. They may cite the bundled requirements and use the bundled worlds.
    pub fn from_folder(path: &Path) -> Result<Self, Vec<LoadError>> {
        let imported = |name: &str| suites::ALL.iter().any(|suite| suite.imports(name));
        let files = Files::read(path, |name| is_yaml(name) || imported(name));
        let corpus = Self::load(files.map_err(|error| vec![error])?, Some(path))?;
        if corpus.cases.is_empty() {
            let cause = "no cases here: expected .yaml files, or CWA's cases/ and rejections/";
            return Err(vec![LoadError::in_file(path.display(), cause)]);
        }
        Ok(corpus)
    }

    fn load(files: Files, folder: Option<&Path>) -> Result<Self, Vec<LoadError>> {
        let (library, requirements) =
            read_library(files, folder.is_none()).map_err(|error| vec![error])?;
        let library = Arc::new(library);
        let files = &library.files;

        let (mut cases, mut errors) = (Vec::new(), Vec::new());
        for path in files.paths().filter(|path| is_case_file(path)) {
            let surroundings = Surroundings { library: library.clone(), path: path.into() };
            match Document::read(files, path)
                .and_then(|document| case_file::read(document, &surroundings, &requirements))
            {
                Ok(read) => cases.extend(read),
                Err(error) => errors.push(error),
            }
        }
        for imported in suites::ALL.iter().flat_map(|suite| suite.import(files)) {
            match imported {
                Ok(case) => cases.push(case),
                Err(error) => errors.push(error),
            }
        }
        cases.sort_by(|a, b| a.id.cmp(&b.id));
        for [first, second] in cases.array_windows().filter(|[a, b]| a.id == b.id) {
            let cause = format!("the id `{}` is already taken by {}", first.id, first.file);
            errors.push(LoadError::in_file(&second.file, cause));
        }
        if !errors.is_empty() {
            return Err(errors);
        }
        let folder = folder.map(|path| path.display().to_string());
        Ok(Self { cases, requirements, folder, digest: files.digest() })
    }

    pub fn requirement(&self, id: &str) -> Option<&Requirement> {
        self.requirements.iter().find(|requirement| requirement.id == id)
    }
}

/// A folder's own requirements add to the bundled ones, and replace those with the same id.
fn read_library(files: Files, is_bundled: bool) -> Result<(Library, Vec<Requirement>), LoadError> {
    let (own_requirements, own) = (read_requirements(&files)?, read_shared(&files)?);
    let (mut requirements, defaults) = match (!is_bundled).then(Files::bundled) {
        Some(bundled) => (read_requirements(&bundled)?, read_shared(&bundled)?),
        None => Default::default(),
    };
    requirements.retain(|bundled| own_requirements.iter().all(|own| own.id != bundled.id));
    requirements.extend(own_requirements);
    Ok((Library { files, is_bundled, own, defaults }, requirements))
}

fn read_requirements(files: &Files) -> Result<Vec<Requirement>, LoadError> {
    let mut read = Vec::new();
    for path in files.paths().filter(|path| file_name(path) == REQUIREMENTS) {
        requirements::read_into(&mut read, &Document::read(files, path)?)?;
    }
    Ok(read)
}

fn read_shared(files: &Files) -> Result<BTreeMap<String, Document>, LoadError> {
    let shared = files.paths().filter(|path| is_shared(path));
    shared.map(|path| Ok((path.to_owned(), Document::read(files, path)?))).collect()
}

fn is_shared(path: &str) -> bool {
    suites::ALL.iter().any(|suite| suite.shared_files().contains(&file_name(path)))
}

fn is_case_file(path: &str) -> bool {
    is_yaml(path) && file_name(path) != REQUIREMENTS && !is_shared(path)
}

fn is_yaml(name: &str) -> bool {
    let extension = Path::new(name).extension().unwrap_or_default();
    extension.eq_ignore_ascii_case("yaml") || extension.eq_ignore_ascii_case("yml")
}

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}
