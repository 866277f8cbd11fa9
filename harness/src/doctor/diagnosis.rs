use crate::target::split_fix;

pub struct Check {
    pub name: String,
    pub diagnosis: Diagnosis,
}

pub enum Diagnosis {
    /// What was seen to work.
    Sound(String),
    Problem(Problem),
    /// Why the check could not be made.
    NotChecked(String),
}

pub struct Problem {
    pub seen: String,
    pub fix: String,
}

impl Problem {
    pub fn new(seen: impl ToString, fix: impl ToString) -> Self {
        Self { seen: seen.to_string(), fix: fix.to_string() }
    }

    /// From an error's text, with `fallback` as the fix unless the error names one.
    pub fn caused_by(cause: impl ToString, fallback: &str) -> Self {
        let (seen, fix) = split_fix(&cause.to_string());
        Self { seen, fix: fix.unwrap_or_else(|| fallback.into()) }
    }

    pub(super) fn in_a_session(cause: String) -> Self {
        let fix = if cause.contains("timestamp") {
            "times are RFC 3339 text in requests and in replies; convert them in both directions"
        } else {
            "correct the adapter's handler for that request: it is a plain one, which cases build on"
        };
        Self::caused_by(cause, fix)
    }
}

impl Diagnosis {
    pub fn is_sound(&self) -> bool {
        matches!(self, Self::Sound(_))
    }

    pub(super) fn needs(features: &str) -> Self {
        Self::NotChecked(format!("it needs {features}"))
    }
}

impl From<Result<String, Problem>> for Diagnosis {
    fn from(found: Result<String, Problem>) -> Self {
        found.map_or_else(Self::Problem, Self::Sound)
    }
}
