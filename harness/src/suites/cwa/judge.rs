//! Judging an assembly as the contract's "Running a case" and "Reporting results" say.

use ra_bench_schemas::cwa::is_blank;
use ra_bench_schemas::protocol::cwa::{Assembly, Bytes, Component};
use ra_bench_schemas::protocol::{Reply, Status};
use serde::Deserialize;
use serde_json::Value;

use super::components::excuses;
use super::scenario::{AssemblyCase, Expected, STEP};
use crate::judge::{CONTROL, Finding, Judgement, Skip, json_difference, text_difference};
use crate::text::{count, joined};
use crate::transcript::{Run, Transcript, Transcripts};

const STATUS: &str = "status";
const PAYLOAD: &str = "payload";
const TRACE: &str = "trace";
const FREE_FIELDS: &str = "trace-free-fields";

pub fn judge(case: &AssemblyCase, transcripts: &Transcripts) -> Judgement {
    let mut judgement = Judgement::default();
    for step in case.steps(Run::Main) {
        let Some((event, reply)) = reply_in(&transcripts.main, step) else { return judgement };
        check_reply(case, reply, &mut judgement);
        for finding in judgement.findings.iter_mut().filter(|finding| finding.step.is_none()) {
            (finding.step, finding.event) = (Some(step), Some(event));
        }
        if judgement.skip.is_some() {
            return judgement;
        }
    }

    if let Some((event, reply)) = transcripts.control.as_ref().and_then(|run| reply_in(run, STEP)) {
        let Assembly { payload, trace, .. } = &reply.details;
        let assembled = reply.status == Status::Ok && payload.is_some() && trace.is_some();
        let expected = "an assembly of a valid snapshot, without which a rejection shows nothing";
        let finding = Finding::inconclusive(CONTROL, expected, describe(&reply));
        judgement
            .check(CONTROL, (!assembled).then(|| finding.at(STEP, event).during(Run::Control)));
    }
    judgement
}

fn check_reply(case: &AssemblyCase, mut reply: Reply<Assembly>, judgement: &mut Judgement) {
    let is_rejection = matches!(case.expected, Expected::Rejection);
    let (wanted, seen) =
        (if is_rejection { "a rejection" } else { "an assembly" }, describe(&reply));
    let Assembly { payload, trace, missing } = &mut reply.details;
    if reply.status == Status::Unsupported && excuses(missing, &case.snapshot, is_rejection) {
        judgement.skip = Some(Skip { reason: seen, optional: true, features: Vec::new() });
        return;
    }

    match (&case.expected, reply.status, trace.take()) {
        (Expected::Assembly { payload: bytes, trace: expected }, Status::Ok, Some(seen)) => {
            judgement.check(STATUS, None);
            judgement.check(PAYLOAD, compare_payloads(bytes.as_deref(), payload.as_ref()));
            let in_free_fields = check_free_fields(&seen);
            let difference = json_difference(&comparable(expected.clone()), &comparable(seen));
            judgement.check(TRACE, difference.map(|found| Finding::differs(TRACE, found)));
            judgement.check(FREE_FIELDS, in_free_fields);
        }
        (Expected::Rejection, Status::Refused, None) if payload.is_none() => {
            judgement.check(STATUS, None);
        }
        (_, Status::Ok | Status::Refused | Status::Unsupported, _) => {
            judgement.check(STATUS, [Finding::failed(STATUS, wanted, seen)])
        }
        _ => judgement.check(STATUS, [Finding::inconclusive(STATUS, wanted, seen)]),
    }
}

fn reply_in(transcript: &Transcript, step: usize) -> Option<(usize, Reply<Assembly>)> {
    let (event, result) = transcript.reply_to(step)?;
    // A reply that cannot be read must not look like one that was never judged.
    let unreadable = |error: serde_json::Error| {
        Reply::new(Status::Failed, Assembly::default()).because(error.to_string())
    };
    Some((event, Reply::deserialize(result).unwrap_or_else(unreadable)))
}

fn describe(reply: &Reply<Assembly>) -> String {
    let Assembly { payload, trace, missing } = &reply.details;
    let what = match (reply.status, payload.is_some(), trace.is_some()) {
        (Status::Ok, _, false) => "an answer with no trace".into(),
        (Status::Ok, true, true) => "an assembly".into(),
        (Status::Ok, false, true) => "a refusal, with a trace".into(),
        (Status::Refused, false, false) => "a rejection".into(),
        (Status::Refused, ..) => "a rejection that comes with a payload or a trace".into(),
        (Status::Unsupported, ..) if !missing.is_empty() => {
            joined(missing.iter().map(Component::missing_line), "; ")
        }
        (status, ..) => format!("the status `{status}`"),
    };
    match reply.native_error.as_deref().filter(|why| !why.is_empty()) {
        Some(why) => format!("{what}: {why}"),
        None => what,
    }
}

fn compare_payloads(expected: Option<&[u8]>, seen: Option<&Bytes>) -> Option<Finding> {
    let seen = seen.map(|Bytes(bytes)| bytes.as_slice());
    let size = |payload: Option<&[u8]>| match payload {
        Some(bytes) => format!("a payload of {}", count(bytes.len(), "byte")),
        None => "no payload".into(),
    };
    match (expected, seen) {
        (None, None) => None,
        (Some(expected), Some(seen)) => {
            text_difference(expected, seen).map(|found| Finding::differs(PAYLOAD, found))
        }
        _ => Some(Finding::failed(PAYLOAD, size(expected), size(seen))),
    }
}

/// The trace without the three fields that may differ.
fn comparable(mut trace: Value) -> Value {
    if let Some(fields) = trace.as_object_mut() {
        fields.retain(|key, _| key != "trace_id" && key != "timings");
    }
    if let Some(Value::Object(recovery)) = trace.get_mut("recovery") {
        recovery.remove("detail");
    }
    trace
}

/// A trace that the schema rejects has failed. The compared fields equal a valid trace's, which
/// leaves these three to check.
fn check_free_fields(trace: &Value) -> Vec<Finding> {
    let is_id = |id: &Value| id.as_str().is_some_and(|id| !is_blank(id));
    let is_duration = |value: &Value| value.as_f64().is_some_and(|number| number >= 0.0);
    let are_timings =
        |value: &Value| value.as_object().is_some_and(|all| all.values().all(is_duration));

    let [id, timings, detail] =
        ["/trace_id", "/timings", "/recovery/detail"].map(|at| trace.pointer(at));
    [
        (id.is_some_and(is_id), id, "a trace_id that is a string and not blank"),
        (timings.is_none_or(are_timings), timings, "timings that map names to numbers from 0 up"),
        (detail.is_none_or(Value::is_string), detail, "a recovery.detail that is a string"),
    ]
    .into_iter()
    .filter(|(valid, ..)| !valid)
    .map(|(_, seen, expected)| {
        Finding::failed(FREE_FIELDS, expected, seen.map_or("none".into(), Value::to_string))
    })
    .collect()
}
