//! A `$name` that nothing binds, where any text will do, so that the reader lets it through.

use crate::corpus::{Case, LoadError};

/// A row that lacks a column would otherwise send `$column` itself, and may well be refused for it.
pub fn unbound(case: &Case) -> Vec<LoadError> {
    let Some(source) = &case.source else { return Vec::new() };
    let is_sent = |text: &str| {
        String::from_utf8_lossy(&case.scenario.substance()).contains(&format!("\"{text}\""))
    };
    source.objections_to_texts(&|text| {
        (is_a_placeholder(text) && is_sent(text))
            .then(|| format!("`{text}` is not bound by a column, so it would be sent as it stands"))
    })
}

fn is_a_placeholder(text: &str) -> bool {
    text.strip_prefix('$').is_some_and(|name| {
        name.starts_with(char::is_alphabetic)
            && name.chars().all(|own| own.is_alphanumeric() || "_-".contains(own))
    })
}
