//! The `artifacts` object of `ra.inspect`, bare or still inside its reply.

use ra_bench_schemas::protocol::ra::ArtifactKind::{self, Events, R6};
use serde::Deserialize;
use serde_json::{Map, Value};

use super::artifact::Artifact;
use super::kinds::declared_kind;
use crate::model::checker::{Entry, Page};
use crate::suites::ra::artifacts::items;
use crate::util::positions::pointer_below;

/// Its pointer in the document, and its members.
pub fn locate(document: &Value) -> Option<(&'static str, &Map<String, Value>)> {
    ["", "/artifacts", "/result/artifacts"].into_iter().find_map(|base| {
        let members = document.pointer(base)?.as_object()?;
        let is_ours = members.keys().any(|key| kind_under(key).is_some_and(|kind| kind != Events));
        (is_ours && !members.contains_key("meta")).then_some((base, members))
    })
}

fn kind_under(key: &str) -> Option<ArtifactKind> {
    ArtifactKind::deserialize(Value::from(key)).ok()
}

pub fn unpack<'a>(entry: &'a Entry, page: &mut Page) -> Vec<Artifact<'a>> {
    let Some((base, members)) = locate(entry.document.value()) else { return Vec::new() };
    let mut artifacts = Vec::new();
    for (key, member) in members {
        let at = pointer_below(base, key);
        let mut add =
            |at, kind, value| artifacts.push(Artifact::new(Some(entry), at, Some(kind), value));
        match (kind_under(key), member) {
            (Some(Events), _) | (Some(_), Value::Null) => {}
            (Some(kind), Value::Array(all)) => {
                all.iter()
                    .enumerate()
                    .for_each(|(index, one)| add(pointer_below(&at, index), kind, one));
            }
            (Some(kind), Value::Object(_)) => add(at, kind, member),
            (Some(_), _) => page.unreadable(at, "expected a list of documents"),
            (None, Value::Array(_) | Value::Object(_)) => {
                page.unchecked("RA-17.1", at, "only R0 to R6, trust_passage and events are read");
            }
            (None, _) => {}
        }
    }
    if artifacts.is_empty() {
        page.unreadable(base, "it holds no artifact");
    }
    for artifact in &artifacts {
        if let Some(declared) = declared_kind(artifact.value).filter(|kind| !artifact.is(*kind)) {
            let why = format!("it says that it is an {declared}, and was checked as {artifact}");
            page.unchecked("RA-17.1", format!("{}/meta/artifact_type", artifact.base), why);
        }
    }
    let has_effect =
        |one: &Artifact| one.is(R6) && !items(&one.value["observed_effects"]).is_empty();
    if let Some(events) = members.get("events").filter(|_| artifacts.iter().any(has_effect)) {
        check_revocation(events, &pointer_below(base, "events"), page);
    }
    artifacts
}

/// Events name no mandate and no effect, so they can only raise the doubt.
fn check_revocation(events: &Value, at: &str, page: &mut Page) {
    let mut is_revoked = false;
    for (index, event) in items(events).iter().enumerate() {
        match event["type"].as_str() {
            Some("mandate.revoked") => is_revoked = true,
            Some("mandate.issued") => is_revoked = false,
            Some("execution.started") if is_revoked => {
                let why = "an execution started after a revocation, and an R6 may be its effect";
                page.unchecked("RA-8.revocation", pointer_below(at, index), why);
            }
            _ => {}
        }
    }
}
