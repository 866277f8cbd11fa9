use std::fmt;

use anstyle::AnsiColor;

use crate::corpus::LoadError;
use crate::report::Gate;
use crate::text::printable;

#[derive(Clone, Copy, Debug)]
pub enum Exit {
    Success = 0,
    Failed = 1,
    Unusable = 2,
    Undecided = 3,
}

impl From<Gate> for Exit {
    fn from(gate: Gate) -> Self {
        match gate {
            Gate::Pass => Self::Success,
            Gate::Fail => Self::Failed,
            Gate::Undecided => Self::Undecided,
        }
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
