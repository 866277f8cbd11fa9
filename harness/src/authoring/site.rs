//! Where a new case goes.

use std::path::{Path, PathBuf};

use crate::corpus::{
    LoadError, REQUIREMENTS_FILE, Requirement, folders_as_written, has_requirements, is_case_file,
    known_requirements,
};

/// Not YAML, so it is never taken for a case.
pub const SCHEMA_FILE: &str = "case.schema.json";

pub struct Site {
    pub file: PathBuf,
    /// The folder to give to `--cases`, where the schema lies.
    pub root: PathBuf,
    /// From the file's folder up to the root.
    folders: Vec<PathBuf>,
}

impl Site {
    pub fn of(file: &Path, root: Option<&Path>) -> Result<Self, String> {
        let shown = file.display();
        if file.is_dir() || shown.to_string().ends_with(std::path::is_separator) {
            return Err(format!("{shown} is a folder; name a file in it, such as my-case.yaml"));
        }
        let file =
            if file.extension().is_none() { file.with_extension("yaml") } else { file.into() };
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        if name.starts_with('.') || !is_case_file(&name) {
            return Err(format!(
                "a file called `{name}` would not be read as a case; choose another name, ending in .yaml"
            ));
        }
        let or_here = |folder: &Path| if folder == "" { ".".into() } else { folder.to_owned() };
        let above = file.parent().into_iter().flat_map(folders_as_written);
        let mut folders: Vec<PathBuf> = above.map(or_here).collect();
        let nearest = |has: fn(&Path) -> bool| folders.iter().position(|folder| has(folder));
        let depth = match root {
            None => nearest(has_requirements)
                .max(nearest(|own| own.join(SCHEMA_FILE).is_file()))
                .unwrap_or(0),
            Some(root) => {
                let absolute = |path: &Path| std::path::absolute(path).ok();
                let depth = folders.iter().position(|folder| absolute(folder) == absolute(root));
                depth.ok_or_else(|| format!("{shown} does not start with {}", root.display()))?
            }
        };
        folders.truncate(depth + 1);
        Ok(Self { root: folders[depth].clone(), file, folders })
    }

    /// The bundled ones, and those beside or above the file.
    pub fn requirements(&self) -> Result<Vec<Requirement>, Vec<LoadError>> {
        let folders = self.folders.iter().filter(|folder| has_requirements(folder));
        known_requirements(folders.map(|folder| folder.join(REQUIREMENTS_FILE)))
    }

    /// As the file refers to it.
    pub fn schema_path(&self) -> String {
        match self.folders.len() - 1 {
            0 => format!("./{SCHEMA_FILE}"),
            depth => format!("{}{SCHEMA_FILE}", "../".repeat(depth)),
        }
    }
}
