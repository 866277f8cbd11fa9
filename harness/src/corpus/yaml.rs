//! How YAML is parsed, and how its mistakes are worded.

use serde_saphyr::budget::BudgetBreach;
use serde_saphyr::{Error, Location, MessageFormatter, UserMessageFormatter};

use super::LoadError;

const MAX_DEPTH: usize = 64;
const MAX_EXPANDED_BYTES: usize = 64 << 20;

pub fn options() -> serde_saphyr::Options {
    serde_saphyr::options! {
        strict_booleans: true,
        leading_zero_numbers_as_strings: true,
        reject_unsupported_tags: true,
        with_snippet: false,
        budget: serde_saphyr::budget! {
            enforce_alias_anchor_ratio: false,
            max_depth: MAX_DEPTH,
            max_total_scalar_bytes: MAX_EXPANDED_BYTES,
            max_recorded_anchor_bytes: MAX_EXPANDED_BYTES,
        },
    }
}

pub fn cause_of(error: &Error) -> String {
    use BudgetBreach::*;
    let too_deep = || format!("nested deeper than the limit of {MAX_DEPTH} levels");
    let too_many = |limit, things| format!("more than the limit of {limit} {things}");
    let message = UserMessageFormatter.format_message(error);
    match error {
        Error::AliasError { error, .. } => cause_of(error),
        Error::AliasReplayLimitExceeded { max_total_replayed_events: limit, .. } => {
            too_many(*limit, "values from aliases")
        }
        // A count is reported as soon as it passes its limit.
        Error::Budget { breach, .. } => match breach {
            Depth { .. } => too_deep(),
            ScalarBytes { .. } | RecordedAnchorBytes { .. } => {
                too_many(MAX_EXPANDED_BYTES >> 20, "MiB of text, with aliases written out")
            }
            Events { events: count }
            | Nodes { nodes: count }
            | RecordedAnchorEvents { recorded_anchor_events: count } => {
                too_many(count - 1, "values, with aliases written out")
            }
            Aliases { aliases } => too_many(aliases - 1, "aliases"),
            Anchors { anchors } => too_many(anchors - 1, "anchors"),
            MergeKeys { merge_keys } => too_many(merge_keys - 1, "merge keys"),
            _ => message.into(),
        },
        _ if message.contains("recursion limit exceeded") => too_deep(),
        _ => message.into(),
    }
}

pub fn located(error: LoadError, text: &str, location: Option<Location>) -> LoadError {
    let (line, column) = location.map_or((1, 1), |at| (at.line() as usize, at.column() as usize));
    let error = error.at(text, line, column);
    // It looks like any space, and the parser may only stumble on the line after it.
    let nearby = (1..).zip(text.lines()).take(line).skip(line.saturating_sub(2));
    let is_suspect = |line: &str| {
        line.trim_start_matches([' ', '-']).starts_with('\u{a0}')
            || [":\u{a0}", "\u{a0}:"].iter().any(|pair| line.contains(pair))
    };
    match nearby.filter(|(_, line)| is_suspect(line)).last() {
        Some((number, _)) => error.noting(format!(
            "line {number} has a no-break space, U+00A0, which is no space in YAML"
        )),
        None => error,
    }
}
