//! Mistakes in a file, each with its position.

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Renderer, Snippet};

use super::positions::{Lines, json_error_in};
use super::text::{printable, shortened};

/// A file that cannot be used, with the place and the cause.
#[derive(Clone, Debug)]
pub struct LoadError {
    file: String,
    position: Option<Box<Place>>,
    cause: String,
    /// Which run or row it was found in, and the like.
    notes: String,
    /// Further mistakes that the same reading found.
    others: Vec<Self>,
}

#[derive(Clone, Debug)]
struct Place {
    line: usize,
    column: usize,
    source_line: String,
}

impl LoadError {
    pub fn in_file(file: impl ToString, cause: impl ToString) -> Self {
        let (file, cause) = (file.to_string(), cause.to_string());
        Self { file, position: None, cause, notes: String::new(), others: Vec::new() }
    }

    /// Points into `text`. Lines and columns count from 1.
    pub fn at(mut self, text: &str, line: usize, column: usize) -> Self {
        let line = line.max(1);
        let source_line = text.lines().nth(line - 1).unwrap_or_default().replace('\t', " ");
        self.position = Some(Box::new(Place { line, column: column.max(1), source_line }));
        self
    }

    pub fn at_offset(self, text: &str, offset: usize) -> Self {
        let at = Lines::of(text).position(offset);
        self.at(text, at.line, at.column)
    }

    pub fn in_json(file: impl ToString, text: &str, error: &serde_json::Error) -> Self {
        Self::in_file(file, json_error_in(text, error).0).at(text, error.line(), error.column())
    }

    /// For a file in which a user may have put a credential.
    pub fn without_source(mut self) -> Self {
        self.position.iter_mut().for_each(|position| position.source_line.clear());
        self
    }

    pub fn cause(&self) -> &str {
        &self.cause
    }

    pub fn line_and_column(&self) -> Option<(usize, usize)> {
        self.position.as_ref().map(|position| (position.line, position.column))
    }

    pub fn noting(mut self, note: impl fmt::Display) -> Self {
        let note = format!(" ({note})");
        self.others.iter_mut().for_each(|other| other.notes.push_str(&note));
        self.notes.push_str(&note);
        self
    }

    /// Each mistake by itself and once, by file and place.
    pub fn in_order(errors: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut all: Vec<Self> = errors.into_iter().flat_map(Self::apart).collect();
        let key = |error: &Self| (error.file.clone(), error.line_and_column(), error.cause.clone());
        all.sort_by_cached_key(key);
        all.dedup_by_key(|error| key(error));
        all
    }

    fn apart(mut self) -> impl Iterator<Item = Self> {
        let others = std::mem::take(&mut self.others);
        [self].into_iter().chain(others)
    }
}

/// One of serde's messages, for someone who knows the file and not our types.
pub fn in_plain_words(message: &str) -> String {
    for (theirs, ours) in [("unknown field", "unknown key"), ("missing field", "missing key")] {
        if let Some(rest) = message.strip_prefix(theirs) {
            return format!("{ours}{rest}");
        }
    }
    let parts = message.rsplit_once(", expected ").filter(|_| message.starts_with("invalid "));
    let Some((found, expected)) = parts else { return message.into() };
    let is_bare = ["integer", "floating point", "boolean"]
        .iter()
        .any(|kind| found.starts_with(&format!("invalid type: {kind}")));
    let expected = match expected {
        "a string" | "path string" if is_bare => "text; put it in quotes",
        "a string" | "path string" => "text",
        "a boolean" => "`true` or `false`",
        "f32" | "f64" => "a number",
        "i8" => "a whole number from -128 to 127",
        "u8" => "a whole number from 0 to 255",
        "a nonzero u8" => "a whole number from 1 to 255",
        "u16" => "a whole number from 0 to 65535",
        "i32" => "a whole number from -2147483648 to 2147483647",
        "u32" => "a whole number from 0 to 4294967295",
        "i64" => "a whole number",
        "u64" | "usize" => "a whole number, 0 or more",
        other if other.starts_with("a nonzero u") => "a whole number, 1 or more",
        other if other == "a sequence" || other.starts_with("tuple ") => "a list",
        other if other == "a map" || other.starts_with("struct ") => "a mapping",
        other => other,
    };
    let found = match found {
        "invalid type: null" => "no value",
        "invalid type: sequence" => "invalid type: a list",
        "invalid type: map" => "invalid type: a mapping",
        other => other,
    };
    format!("{found}, expected {expected}")
}

/// Lets reading go on after a mistake, so that all are reported at once.
#[derive(Default)]
pub struct Mistakes(Vec<LoadError>);

impl Mistakes {
    pub fn add(&mut self, error: LoadError) {
        self.0.extend(error.apart());
    }

    pub fn note<T>(&mut self, result: Result<T, LoadError>) -> Option<T> {
        result.map_err(|error| self.add(error)).ok()
    }

    pub fn into_result(self) -> Result<(), LoadError> {
        let mut all = self.0.into_iter();
        all.next().map_or(Ok(()), |first| Err(LoadError { others: all.collect(), ..first }))
    }

    /// The last result, unless it or an earlier one was a mistake.
    pub fn finish<T>(mut self, last: Result<T, LoadError>) -> Result<T, LoadError> {
        let last = last.inspect_err(|error| self.add(error.clone()));
        self.into_result().and(last)
    }

    /// Every value, or else every mistake.
    pub fn gather<T>(
        results: impl IntoIterator<Item = Result<T, LoadError>>,
    ) -> Result<Vec<T>, LoadError> {
        let mut mistakes = Self::default();
        let values = results.into_iter().filter_map(|result| mistakes.note(result)).collect();
        mistakes.finish(Ok(values))
    }
}

impl std::error::Error for LoadError {}

impl fmt::Display for LoadError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let cause = shortened(&self.cause, 1000) + &shortened(&self.notes, 1000);
        let (file, cause) = (printable(&self.file), printable(&cause));
        let Some(Place { line, column, source_line }) = self.position.as_deref() else {
            return write!(formatter, "{file}: {cause}");
        };
        write!(formatter, "{file}:{line}:{column}: {cause}")?;
        if source_line.trim().is_empty() {
            return Ok(());
        }
        let before: String = source_line.chars().take(column - 1).collect();
        let (source, at) = (printable(source_line), printable(&before).len());
        let caret = AnnotationKind::Primary.span(at..source.ceil_char_boundary(at + 1));
        let snippet = Snippet::source(&source).line_start(*line).annotation(caret);
        let shown = Renderer::plain()
            .render(&[Group::with_level(annotate_snippets::Level::ERROR).element(snippet)]);
        write!(formatter, "\n{shown}")
    }
}
