//! What a trace must be like, whatever snapshot it is of.

use serde_json::Value;

use super::reasons::{self, REFUSALS};
use super::shape::Shape::{self, *};
use super::value::shown;
use crate::model::checker::Page;
use crate::suites::cwa::case::list;

const COUNT: Shape = IntegerFrom(0);
const INCLUDED: Shape = Object(
    &[
        ("slot", SlotName),
        ("item_id", Text),
        ("tokens", COUNT),
        ("source_version", Under("R-22", &Text)),
        ("eligibility", Under("R-22", &Text)),
    ],
    &[],
);
const COMPRESSED: Shape = Object(
    &[
        ("slot", SlotName),
        ("item_id", Text),
        ("from", COUNT),
        ("to", COUNT),
        ("method", Text),
        ("variant_id", Text),
    ],
    &[],
);
const EXCLUDED: Shape = Object(
    &[("item_id", Text), ("reason", Text), ("stage", Word(&["producer", "assembler"]))],
    &[("slot", SlotName), ("duplicate_of", Text), ("superseded_by", Text)],
);
const CONFLICT: Shape = Object(
    &[
        ("group_id", Text),
        ("kind", Text),
        ("items", List(&Text)),
        ("resolution", Text),
        ("decided_by", Text),
    ],
    &[("winner", Text)],
);
const CONTEXT: Shape = Object(
    &[
        ("spec", Text),
        ("assembly_time", Timestamp),
        ("route_policy_version", Text),
        ("tokenizer", Text),
        ("renderer", Text),
        ("snapshot_digest", Under("R-22", &Digest)),
    ],
    &[],
);
const TRACE: Shape = Object(
    &[
        ("trace_id", Text),
        ("profile", Object(&[("id", Text), ("version", IntegerFrom(1))], &[])),
        (
            "budget",
            Object(&[("input", COUNT), ("reserved_output", COUNT)], &[("margin_percent", COUNT)]),
        ),
        ("context", CONTEXT),
        ("result", OrNull(&Object(&[("input_tokens", COUNT), ("hash", Digest)], &[]))),
        ("included", List(&INCLUDED)),
        ("compressed", List(&COMPRESSED)),
        ("excluded", List(&EXCLUDED)),
        ("conflicts", List(&CONFLICT)),
        ("refused", Object(&[("bool", Boolean), ("reason", OrNull(&Text))], &[])),
        (
            "defaults_filled",
            Under("R-22", &List(&Object(&[("item_id", Text), ("field", Text)], &[]))),
        ),
    ],
    &[("timings", Durations), ("recovery", Object(&[("action", Text)], &[("detail", Prose)]))],
);

pub fn check_shape(trace: &Value, page: &mut Page) {
    TRACE.check(trace, "", "R-21", page);
}

/// What an exact replay would show too, for a trace that has none.
pub fn check_consistency(trace: &Value, page: &mut Page) {
    for (index, row) in list(&trace["excluded"]).iter().enumerate() {
        if reasons::exclusion(&row["reason"]).is_none() {
            let what = format!("{} is not an exclusion code", shown(&row["reason"]));
            page.finding("R-21", format!("/excluded/{index}/reason"), what);
        }
    }
    let (reason, result) = (&trace["refused"]["reason"], &trace["result"]);
    if trace["refused"]["bool"] == true {
        if !REFUSALS.iter().any(|(code, _)| reason == code) {
            page.finding(
                "R-21",
                "/refused/reason",
                format!("{} is not a refusal code", shown(reason)),
            );
        }
        if !result.is_null()
            || ["included", "compressed"].iter().any(|k| !list(&trace[k]).is_empty())
        {
            page.finding("R-17", "/refused", "a refusal has no result, and includes nothing");
        }
    } else if result.is_null() || !reason.is_null() {
        page.finding(
            "R-17",
            "/refused",
            "an assembly that was not refused has a result and no reason",
        );
    }
    let margin = trace["budget"]["margin_percent"].as_f64().unwrap_or(0.0);
    if let (Some(tokens), Some(budget)) =
        (result["input_tokens"].as_f64(), trace["budget"]["input"].as_f64())
    {
        let charged = (tokens * (100.0 + margin) / 100.0).ceil();
        if charged > budget {
            let what =
                format!("the payload is charged {charged} tokens, over the budget of {budget}");
            page.finding("R-16", "/result/input_tokens", what);
        }
    }
}
