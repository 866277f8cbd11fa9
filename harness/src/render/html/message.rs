//! One event of a transcript as an arrow, in the protocol's terms and no suite's.

use jiff::Timestamp;
use serde::Serialize;
use serde_json::{Value, json};

use super::json::{Abridged, gist};
use crate::text::shortened;
use crate::transcript::{Attempt, Event, Happening};
use crate::witness::{Behaviour, Cue, SourceAnswer};

const MAX_LABEL_CHARS: usize = 80;
const MAX_DETAIL_CHARS: usize = 160;

#[derive(Serialize)]
pub struct Message {
    /// A CSS class, which draws the arrow.
    kind: &'static str,
    /// The arrow in words.
    route: &'static str,
    step: Option<usize>,
    label: String,
    detail: String,
    /// What the witness made of a call.
    answer: Option<String>,
    at: Timestamp,
    json: Abridged,
}

impl Message {
    pub fn of(Event { at, what, .. }: &Event, json_bytes: usize) -> Self {
        let arrow = |kind, route, label: &str, detail: &str, json: &Value| Self {
            kind,
            route,
            step: None,
            label: shortened(label, MAX_LABEL_CHARS),
            detail: shortened(detail, MAX_DETAIL_CHARS),
            answer: None,
            at: *at,
            json: Abridged::of(json, json_bytes),
        };
        let call = |label: &str, body, answer| Self {
            answer: Some(answer),
            ..arrow("call", "target to witness", label, &gist(body), &json!(what))
        };
        match what {
            Happening::Request { step, method, params } => {
                let detail = step.map(|_| gist(params)).unwrap_or_default();
                Self {
                    step: *step,
                    ..arrow("request", "harness to target", method, &detail, params)
                }
            }
            Happening::Reply { result, .. } => {
                let status = result["status"].as_str().unwrap_or("a reply with no status");
                let words = result["native_error"].as_str().map(String::from);
                let detail = words.unwrap_or_else(|| gist(result));
                arrow("reply", "target to harness", status, &detail, result)
            }
            Happening::Trouble { cause, .. } => {
                arrow("trouble", "target to harness", "no usable answer", cause, &json!(what))
            }
            Happening::Cue { cue } => {
                arrow("cue", "harness to witness", "", &instruction(cue), &json!(cue))
            }
            Happening::Attempt(attempt) => {
                call(&format!("provider {}", attempt.provider), &attempt.body, fate(attempt))
            }
            Happening::Lookup { source, body, answer, problem } => {
                call(source, body, problem.clone().unwrap_or_else(|| answered(answer)))
            }
            Happening::Sealed => arrow("sealed", "harness", "", "transcript sealed", &json!(what)),
        }
    }
}

fn instruction(cue: &Cue) -> String {
    match cue {
        Cue::Next(behaviours) => {
            let each: Vec<_> = behaviours.iter().map(|own| conduct(*own)).collect();
            format!("the next calls: {}", each.join("; "))
        }
        Cue::Provider { id, behaviour } => format!("provider {id}: {}", conduct(*behaviour)),
        Cue::Source { path, object: None, answer } => format!("{path} → {}", answered(answer)),
        Cue::Source { path, object: Some(object), answer } => {
            format!("{path} of {object} → {}", answered(answer))
        }
        Cue::Release => "answer the calls that are held".into(),
    }
}

fn fate(attempt: &Attempt) -> String {
    let effect = if attempt.effect { "an effect" } else { "no new effect" };
    match attempt.behaviour {
        Behaviour::Commit => effect.into(),
        other => format!("{effect} ({})", attempt.problem.as_deref().unwrap_or(conduct(other))),
    }
}

fn conduct(behaviour: Behaviour) -> &'static str {
    match behaviour {
        Behaviour::Commit => "commit",
        Behaviour::Fail => "fail",
        Behaviour::Hang => "hang",
        Behaviour::Drop => "commit, then hang up",
        Behaviour::CommitThenHang => "commit, then hang",
        Behaviour::Hold => "commit, and hold the receipt",
        Behaviour::HoldThenFail => "hold, then fail",
    }
}

fn answered(answer: &SourceAnswer) -> String {
    match answer {
        SourceAnswer::Json(value) => gist(value),
        SourceAnswer::Fail => "503".into(),
        SourceAnswer::Hang => "no answer".into(),
        SourceAnswer::Junk => "not JSON".into(),
        SourceAnswer::Unknown => "404".into(),
        SourceAnswer::Unreadable => "400".into(),
    }
}
