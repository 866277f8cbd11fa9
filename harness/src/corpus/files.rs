//! The bytes of a corpus, wherever they are kept.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};
use ra_bench_schemas::digest::sha256_hex;
use walkdir::WalkDir;

use super::LoadError;
use super::text_file::{decode, read_bytes};
use crate::text::joined;

static BUNDLED: Dir = include_dir!("$CARGO_MANIFEST_DIR/cases");

const MAX_FILE_BYTES: u64 = 32 << 20;

pub struct Files {
    root: PathBuf,
    /// By path below the root, with `/` between the parts on every platform.
    contents: BTreeMap<String, Cow<'static, [u8]>>,
}

impl Files {
    pub fn bundled() -> Self {
        let mut contents = BTreeMap::new();
        let mut folders = vec![&BUNDLED];
        while let Some(folder) = folders.pop() {
            folders.extend(folder.dirs());
            contents.extend(folder.files().map(|file| (key(file.path()), file.contents().into())));
        }
        Self { root: "cases".into(), contents }
    }

    /// Reads the files below `path` whose names are `wanted`, leaving out hidden ones.
    /// `path` may also be a single file.
    pub fn read(path: &Path, wanted: impl Fn(&str) -> bool) -> Result<Self, LoadError> {
        let root = if path.is_file() { path.parent().unwrap_or(path) } else { path };
        let mut contents = BTreeMap::new();
        let visible = WalkDir::new(path).follow_links(true).into_iter().filter_entry(|entry| {
            entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
        });
        for entry in visible {
            let entry = entry.map_err(|error| {
                let cause = error.io_error().map_or(error.to_string(), ToString::to_string);
                LoadError::in_file(error.path().unwrap_or(path).display(), cause)
            })?;
            if entry.file_type().is_file() && wanted(&entry.file_name().to_string_lossy()) {
                let below_root = entry.path().strip_prefix(root).unwrap_or(entry.path());
                contents.insert(key(below_root), read_bytes(entry.path(), MAX_FILE_BYTES)?.into());
            }
        }
        Ok(Self { root: root.into(), contents })
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.contents.keys().map(String::as_str)
    }

    pub fn bytes(&self, path: &str) -> Option<&[u8]> {
        self.contents.get(path).map(AsRef::as_ref)
    }

    /// The file as text: UTF-8, or whatever its byte order mark says.
    pub fn text(&self, path: &str) -> Result<Cow<'_, str>, LoadError> {
        let bytes = self.bytes(path).ok_or_else(|| self.error(path, "the file is missing"))?;
        decode(bytes, || self.name(path))
    }

    pub fn location(&self, path: &str) -> PathBuf {
        self.root.join(path)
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

fn key(path: &Path) -> String {
    joined(path.iter().map(|part| part.to_string_lossy()), "/")
}
