//! A command's output, and the error that ends it with exit code 2.

use std::fmt::{self, Display};
use std::io::{self, Write};
use std::path::Path;

use anstyle::AnsiColor;

use super::diagnostics::LoadError;
use super::text::printable;

/// A reader that has had enough is no error, but a full disk is.
pub fn print(document: impl Display) -> Result<(), Unusable> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    match write!(out, "{document}").and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(unwritable("stdout".as_ref(), error))
        }
        _ => Ok(()),
    }
}

/// Bad usage, configuration or files: one or more messages that are safe to print.
#[derive(Debug)]
pub struct Unusable(Vec<String>);

impl Unusable {
    pub fn new(message: impl ToString) -> Self {
        Self(vec![printable(&message.to_string())])
    }
}

impl From<LoadError> for Unusable {
    fn from(error: LoadError) -> Self {
        vec![error].into()
    }
}

impl From<Vec<LoadError>> for Unusable {
    fn from(errors: Vec<LoadError>) -> Self {
        Self(errors.iter().map(ToString::to_string).collect())
    }
}

impl fmt::Display for Unusable {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let style = AnsiColor::Red.on_default().bold();
        self.0.iter().try_for_each(|message| writeln!(out, "{style}error:{style:#} {message}"))
    }
}

pub fn unwritable(path: &Path, error: io::Error) -> Unusable {
    Unusable::new(format!("cannot write to {}: {error}", path.display()))
}

/// A closed pipe must not cost the report or the exit code.
pub fn say(line: impl Display) {
    let _ = writeln!(anstream::stdout(), "{line}");
}

/// A CI job may have a terminal, and keeps all that it shows.
pub fn is_in_ci() -> bool {
    std::env::var_os("CI").is_some_and(|value| !value.is_empty())
}
