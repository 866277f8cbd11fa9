//! A rendered payload: its exact bytes, and the texts that it gives to each role.

use ra_bench_schemas::digest::{canonical_json, sha256_hex};
use ra_bench_schemas::json;
use serde_json::Value;

use super::shape::{self, shown};
use crate::model::SavedDocument;
use crate::model::checker::{DocumentFindings, Place};
use crate::suites::cwa::case::list;
use crate::util::diff::{saving_accident, text_difference};

/// What a payload gives to each role.
#[derive(Default)]
pub struct Texts {
    pub system: Vec<Piece>,
    pub tools: Vec<Piece>,
    pub user: Vec<Piece>,
}

/// One text in a payload.
pub struct Piece {
    /// What to call it in a finding.
    pub name: String,
    pub text: String,
}

impl Texts {
    /// `None` for what no published renderer writes.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let decoded = encoding_rs::UTF_8.decode(bytes).0;
        let Ok(payload) = json::parse(decoded.as_bytes()) else {
            return Some(Self { user: elements(str::from_utf8(bytes).ok()?), ..Self::default() });
        };
        let mut faults = DocumentFindings::default();
        shape::check("rendered_request", &payload, &mut faults);
        let [message] = list(&payload["messages"]) else { return None };
        let user = match &message["content"] {
            Value::String(text) => elements(text),
            blocks => {
                shape::check("entries", blocks, &mut faults);
                entries(blocks)
            }
        };
        let (system, tools) = (entries(&payload["system"]), entries(&payload["tools"]));
        (faults.count() == 0).then_some(Self { system, tools, user })
    }
}

fn entries(all: &Value) -> Vec<Piece> {
    let piece = |entry: &Value| Piece {
        name: format!("item {}", shown(&entry["id"])),
        text: entry["text"].as_str().unwrap_or_default().into(),
    };
    list(all).iter().map(piece).collect()
}

/// Bodies are escaped, so only a wrapper's line starts with `<`.
fn elements(text: &str) -> Vec<Piece> {
    let mut pieces: Vec<Piece> = Vec::new();
    for line in text.split_inclusive('\n') {
        let id = line.strip_prefix('<').and_then(|tag| tag.split('"').nth(1));
        match (id, pieces.last_mut()) {
            (None, Some(last)) => last.text.push_str(line),
            _ => {
                let name = id.map_or("the text".into(), |id| format!("item {}", shown(&id.into())));
                pieces.push(Piece { name, text: line.into() });
            }
        }
    }
    pieces
}

pub fn compare(payload: &SavedDocument, expected: &[u8], findings: &mut DocumentFindings) {
    let Some(difference) = text_difference(expected, &payload.bytes) else { return };
    let offset = payload.text.bytes().zip(expected).take_while(|(a, b)| a == *b).count();
    let what = match accident(payload, |bytes| bytes == expected) {
        Some(accident) => format!("the payload differs from the replay's {accident}"),
        None => format!(
            "the payload has {}; the contract gives {}",
            difference.seen, difference.expected
        ),
    };
    findings.add("R-23", Place::Offset(offset), what);
}

pub fn compare_hash(payload: &SavedDocument, trace: &Value, findings: &mut DocumentFindings) {
    let (recorded, hash) = (&trace["result"]["hash"], sha256_hex(&payload.bytes));
    if trace["refused"]["bool"] == true {
        findings.add("R-17", "", "there is a payload, but its trace records a refusal");
    } else if *recorded != hash {
        let what = match accident(payload, |bytes| *recorded == sha256_hex(bytes)) {
            Some(accident) => {
                format!("the payload differs from the one that was traced {accident}")
            }
            None => format!("the payload's hash is {hash}; its trace says {}", shown(recorded)),
        };
        findings.add("R-21", "", what);
    }
}

/// What saving or reformatting may have done to the right payload to make this one.
fn accident(payload: &SavedDocument, is_right: impl Fn(&[u8]) -> bool) -> Option<String> {
    saving_accident(&payload.bytes, &is_right).or_else(|| {
        is_right(&canonical_json(payload.value()))
            .then(|| "only in how its JSON is written, which RFC 8785 fixes".into())
    })
}
