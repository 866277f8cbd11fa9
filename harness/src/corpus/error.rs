use std::fmt;

use crate::text::{printable, shortened};

/// A file that cannot be used, with the place and the cause.
#[derive(Clone, Debug)]
pub struct LoadError {
    file: String,
    position: Option<Position>,
    cause: String,
}

#[derive(Clone, Debug)]
struct Position {
    line: usize,
    column: usize,
    source_line: String,
}

impl LoadError {
    pub fn in_file(file: impl ToString, cause: impl ToString) -> Self {
        Self { file: file.to_string(), position: None, cause: cause.to_string() }
    }

    /// Points into `text`. Lines and columns count from 1.
    pub fn at(mut self, text: &str, line: usize, column: usize) -> Self {
        let line = line.max(1);
        let source_line = text.lines().nth(line - 1).unwrap_or_default().replace('\t', " ");
        self.position = Some(Position { line, column: column.max(1), source_line });
        self
    }

    pub fn in_json(file: impl ToString, text: &str, error: &serde_json::Error) -> Self {
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        Self::in_file(file, cause).at(text, error.line(), error.column())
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
        self.cause = format!("{} ({note})", self.cause);
        self
    }
}

impl std::error::Error for LoadError {}

impl fmt::Display for LoadError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        const WIDTH: usize = 160;
        let (file, cause) = (printable(&self.file), printable(&shortened(&self.cause, 1000)));
        let Some(Position { line, column, source_line }) = &self.position else {
            return write!(formatter, "{file}: {cause}");
        };
        write!(formatter, "{file}:{line}:{column}: {cause}")?;
        if *column <= WIDTH && !source_line.trim().is_empty() {
            let before: String = source_line.chars().take(column - 1).collect();
            let indent = printable(&before).chars().count();
            let source = printable(&shortened(source_line, WIDTH));
            write!(formatter, "\n{line:>5} | {source}\n      | {:indent$}^", "")?;
        }
        Ok(())
    }
}
