//! What a trace must be like, whatever snapshot it is of.

use serde_json::Value;

use super::reasons::{self, REFUSALS};
use super::shape::{self, shown};
use crate::model::checker::DocumentFindings;
use crate::suites::cwa::case::list;

pub fn check_shape(trace: &Value, findings: &mut DocumentFindings) {
    shape::check("trace", trace, findings);
}

/// What an exact replay would show too, for a trace that has none.
pub fn check_consistency(trace: &Value, findings: &mut DocumentFindings) {
    for (index, row) in list(&trace["excluded"]).iter().enumerate() {
        if reasons::exclusion(&row["reason"]).is_none() {
            let what = format!("{} is not an exclusion code", shown(&row["reason"]));
            findings.add("R-21", format!("/excluded/{index}/reason"), what);
        }
    }
    let (reason, result) = (&trace["refused"]["reason"], &trace["result"]);
    if trace["refused"]["bool"] == true {
        if !REFUSALS.iter().any(|(code, _)| reason == code) {
            findings.add(
                "R-21",
                "/refused/reason",
                format!("{} is not a refusal code", shown(reason)),
            );
        }
        if !result.is_null()
            || ["included", "compressed"].iter().any(|k| !list(&trace[k]).is_empty())
        {
            findings.add("R-17", "/refused", "a refusal has no result, and includes nothing");
        }
    } else if result.is_null() || !reason.is_null() {
        findings.add(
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
            findings.add("R-16", "/result/input_tokens", what);
        }
    }
}
