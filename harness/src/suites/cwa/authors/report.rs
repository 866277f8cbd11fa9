//! CWA's own `conformance-report.json`, with which an implementer can be listed.

use ra_bench_schemas::cwa::{is_blank, utf16_cmp};
use ra_bench_schemas::protocol::Hello;
use serde_json::{Value, json};

use crate::model::{Case, CaseResult, Origin, Outcome};
use crate::util::git::Checkout;

pub const FILE_NAME: &str = "conformance-report.json";

/// Whether the cases are CWA's, and not ours in any form.
pub fn applies_to(cases: &[Case]) -> bool {
    cases.iter().all(|case| case.origin != Origin::CaseFile)
        && cases.iter().any(|case| case.origin == Origin::Authors && case.group == "cases")
}

pub fn write(hello: &Hello, results: &[CaseResult], checkout: &Checkout) -> Result<Value, String> {
    if is_blank(&hello.name) || is_blank(&hello.version) {
        return Err("the target's name or version is blank".into());
    }
    let entries = |group: &str, success: &str| {
        let prefix = format!("cwa/{group}/");
        let mut results: Vec<_> = results
            .iter()
            .filter_map(|result| Some((result.id.strip_prefix(&prefix)?, result)))
            .collect();
        results.sort_by(|a, b| utf16_cmp(a.0, b.0));
        results.into_iter().map(|(id, result)| entry(id, result, success)).collect::<Vec<_>>()
    };
    let mut theirs = json!({
        "implementation": {"name": hello.name, "version": hello.version},
        "contract": {"repository": checkout.repository, "commit": checkout.commit, "dirty": checkout.dirty},
        "cases": entries("cases", "passed"),
    });
    // To CWA, a missing list says that the rejections were not run.
    if let rejections @ [_, ..] = &entries("rejections", "rejected")[..] {
        theirs["rejections"] = rejections.into();
    }
    Ok(theirs)
}

fn entry(id: &str, result: &CaseResult, success: &str) -> Value {
    let mut entry = json!({"id": id, "rules": result.requirements, "outcome": success});
    let (outcome, detail) = match (&result.skip, result.findings.first()) {
        _ if result.outcome == Outcome::Passed => return entry,
        (Some(skip), _) => (if skip.optional { "skipped" } else { "failed" }, skip.reason.clone()),
        (None, found) => {
            let told = found.map(|found| {
                format!("{}: expected {}; seen {}", found.check, found.expected, found.seen)
            });
            ("failed", told.unwrap_or_else(|| result.outcome.to_string()))
        }
    };
    (entry["outcome"], entry["detail"]) = (outcome.into(), detail.into());
    entry
}
