//! Reading a file that a user wrote or saved, and writing one safely.

use std::borrow::Cow;
use std::io::{self, ErrorKind, Read, Write};
use std::ops::Range;
use std::path::Path;

use serde::de::DeserializeOwned;

use super::diagnostics::{LoadError, in_plain_words};

const MAX_TOML_BYTES: u64 = 4 << 20;

pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>, LoadError> {
    let unreadable = |error| LoadError::in_file(path.display(), error);
    let file = std::fs::File::open(path).map_err(|error| match error.kind() {
        ErrorKind::NotFound if path.is_symlink() => {
            LoadError::in_file(path.display(), "a link to a file that is not there")
        }
        _ => unreadable(error),
    })?;
    let (mut bytes, stated) = (Vec::new(), file.metadata().map_err(unreadable)?.len());
    // A pipe states no length.
    if stated > limit
        || file.take(limit + 1).read_to_end(&mut bytes).map_err(unreadable)? as u64 > limit
    {
        let cause = format!("larger than the limit of {} MiB", limit >> 20);
        return Err(LoadError::in_file(path.display(), cause));
    }
    Ok(bytes)
}

pub fn read_text(path: &Path, limit: u64) -> Result<String, LoadError> {
    decode(&read_bytes(path, limit)?, || path.display().to_string()).map(Cow::into_owned)
}

/// UTF-8, or whatever a byte order mark says.
pub fn decode(bytes: &[u8], name: impl Fn() -> String) -> Result<Cow<'_, str>, LoadError> {
    let (text, encoding, malformed) = encoding_rs::UTF_8.decode(bytes);
    if !malformed {
        return Ok(text);
    }
    let cause = format!("not valid {}; save the file as UTF-8", encoding.name());
    Err(LoadError::in_file(name(), cause)
        .at_offset(&text, text.find('\u{fffd}').unwrap_or_default()))
}

/// A TOML file's text, with the name to report mistakes under.
pub struct TomlFile {
    pub name: String,
    pub text: String,
}

impl TomlFile {
    pub fn read(path: &Path) -> Result<Self, LoadError> {
        Ok(Self { name: path.display().to_string(), text: read_text(path, MAX_TOML_BYTES)? })
    }

    /// Decodes a file of this `format`. One that states none is taken to be of format 1.
    /// `tables` are the dotted keys of structs, for which serde would also take a list.
    pub fn decode<T: DeserializeOwned>(
        &self,
        format: i64,
        tables: &[&str],
    ) -> Result<T, LoadError> {
        let document = toml_edit::Document::parse(self.text.clone())
            .map_err(|error| self.error(error.span(), error.message()))?;
        if let Some(other) = document.get("format").filter(|own| own.as_integer() != Some(format)) {
            let cause = match other.is_str() {
                true => format!("`format` is a number: write {format}, without quotes"),
                false => format!("this release reads format {format} only"),
            };
            return Err(self.error(other.span(), cause));
        }
        for key in tables {
            let item = key.split('.').try_fold(document.as_item(), |item, part| item.get(part));
            if let Some(other) = item.filter(|item| !item.is_table_like()) {
                return Err(
                    self.error(other.span(), format!("`{key}` is not a table; write [{key}]"))
                );
            }
        }
        toml_edit::de::from_document(document)
            .map_err(|error| self.error(error.span(), in_plain_words(error.message())))
    }

    fn error(&self, span: Option<Range<usize>>, cause: impl ToString) -> LoadError {
        LoadError::in_file(&self.name, cause)
            .at_offset(&self.text, span.map_or(0, |span| span.start))
    }
}

/// A reader sees all of the file or none of it. One that is replaced keeps its permissions.
pub fn write_whole(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    // Made by `File::create_new` so that it gets a normal file's permissions.
    let file = tempfile::Builder::new()
        .make_in(path.parent().unwrap_or(path), |path| std::fs::File::create_new(path))?;
    if let Some(old) = path.metadata().ok().filter(std::fs::Metadata::is_file) {
        file.as_file().set_permissions(old.permissions())?;
    }
    let mut out = io::BufWriter::with_capacity(64 << 10, file);
    write(&mut out)?;
    out.into_inner()?.persist(path)?;
    Ok(())
}
