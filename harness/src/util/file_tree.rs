//! The files of a folder, on disk or built into the binary.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use include_dir::{Dir, File};
use ra_bench_schemas::digest::sha256_hex;
use serde_json::Value;
use walkdir::WalkDir;

use super::diagnostics::LoadError;
use super::files::{decode, read_bytes};
use super::text::joined;

const MAX_FILE_BYTES: u64 = 32 << 20;

/// Starts the path of a file above the root, once for each folder up.
pub const UP: &str = "../";

/// The bytes of the files below one folder.
pub struct Files {
    root: PathBuf,
    /// By path from the root, with `/` between the parts on every platform.
    contents: BTreeMap<String, Cow<'static, [u8]>>,
    /// For embedded files: the values of each YAML file as JSON, under the same path.
    parsed: BTreeMap<String, &'static File<'static>>,
}

impl Files {
    pub fn embedded(root: &str, folder: &'static Dir, parsed: &'static Dir) -> Self {
        let contents = files_below(folder).map(|(path, file)| (path, file.contents().into()));
        Self {
            root: root.into(),
            contents: contents.collect(),
            parsed: files_below(parsed).collect(),
        }
    }

    /// Reads the files below `path` whose names are `wanted`, leaving out hidden ones.
    /// `path` may also be a single file.
    pub fn read(path: &Path, wanted: impl Fn(&str) -> bool) -> Result<Self, LoadError> {
        let root = if path.is_file() { path.parent().unwrap_or(path) } else { path };
        let mut files =
            Self { root: root.into(), contents: BTreeMap::new(), parsed: BTreeMap::new() };
        let name = |path: &Path| path.file_name().unwrap_or_default().display().to_string();
        let is_hidden = |depth, path: &Path| depth > 0 && name(path).starts_with('.');
        let walk = WalkDir::new(path).follow_links(true).into_iter();
        for entry in walk.filter_entry(|entry| !is_hidden(entry.depth(), entry.path())) {
            match entry {
                Ok(entry) if entry.file_type().is_dir() || !wanted(&name(entry.path())) => {}
                Ok(entry) => {
                    let below_root = entry.path().strip_prefix(root).unwrap_or(entry.path());
                    files.add(below_root, entry.path())?;
                }
                // A link is followed before the filter sees its name.
                Err(error) => {
                    let (depth, at) = (error.depth(), error.path().unwrap_or(path));
                    let dangles = depth > 0 && at.is_symlink() && !at.exists();
                    if is_hidden(depth, at) || (dangles && !wanted(&name(at))) {
                        continue;
                    }
                    let cause = error.io_error().map_or(error.to_string(), ToString::to_string);
                    return Err(LoadError::in_file(at.display(), cause));
                }
            }
        }
        Ok(files)
    }

    /// Adds the files with these names from the root, and from the folders that its path spells out.
    pub fn add_from_above(&mut self, names: &[&str]) -> Result<(), LoadError> {
        let root = self.root.clone();
        let typed = folders_as_written(&root).enumerate();
        for (height, folder) in typed.filter(|(height, folder)| *height == 0 || *folder != "") {
            for name in names.iter().filter(|name| folder.join(name).symlink_metadata().is_ok()) {
                self.add((UP.repeat(height) + name).as_ref(), &folder.join(name))?;
            }
        }
        Ok(())
    }

    fn add(&mut self, from_root: &Path, file: &Path) -> Result<(), LoadError> {
        let refuse = |cause| Err(LoadError::in_file(file.display(), cause));
        if from_root.to_str().is_none() {
            return refuse("the path is not valid UTF-8; rename it");
        }
        if !file.is_file() {
            return refuse("not a regular file");
        }
        self.contents.insert(key(from_root), read_bytes(file, MAX_FILE_BYTES)?.into());
        Ok(())
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.contents.keys().map(String::as_str)
    }

    pub fn bytes(&self, path: &str) -> Option<&[u8]> {
        self.contents.get(path).map(AsRef::as_ref)
    }

    /// The file's values, if the build has parsed it already.
    pub fn parsed(&self, path: &str) -> Option<Value> {
        self.parsed.get(path)?.contents_utf8()?.parse().ok()
    }

    /// The file as text: UTF-8, or whatever its byte order mark says.
    pub fn text(&self, path: &str) -> Result<Cow<'_, str>, LoadError> {
        let bytes = self.bytes(path).ok_or_else(|| self.error(path, "the file is missing"))?;
        decode(bytes, || self.name(path))
    }

    pub fn location(&self, path: &str) -> PathBuf {
        let rest = path.trim_start_matches(UP);
        let folder = self.root.ancestors().nth((path.len() - rest.len()) / UP.len());
        folder.unwrap_or(&self.root).join(rest)
    }

    /// The path as the user would write it.
    pub fn name(&self, path: &str) -> String {
        self.location(path).display().to_string()
    }

    pub fn error(&self, path: &str, cause: impl ToString) -> LoadError {
        LoadError::in_file(self.name(path), cause)
    }

    /// The SHA-256 of the files' listing, in the form that `sha256sum` prints.
    pub fn digest(&self) -> String {
        let lines = self.contents.iter();
        sha256_hex(joined(
            lines.map(|(path, bytes)| format!("{}  {path}\n", sha256_hex(bytes))),
            "",
        ))
    }
}

/// A folder and those above it, only as far up as its path is written, so that a stranger's files
/// are not drawn in. A relative path ends with the empty one.
pub fn folders_as_written(folder: &Path) -> impl Iterator<Item = &Path> {
    std::iter::successors(Some(folder), |below| below.parent().filter(|_| !below.ends_with("..")))
}

fn key(path: &Path) -> String {
    joined(path.iter().map(|part| part.to_string_lossy()), "/")
}

fn files_below(folder: &'static Dir) -> impl Iterator<Item = (String, &'static File<'static>)> {
    let (mut folders, mut files) = (vec![folder], Vec::new());
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        files.extend(folder.files());
    }
    files.into_iter().map(|file| (key(file.path()), file))
}
