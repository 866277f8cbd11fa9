//! Holding the files of an assembly to each other, and to the replay of its snapshot.

use ra_bench_schemas::cwa::Tokenizer;
use ra_bench_schemas::digest::sha256_hex;
use ra_bench_schemas::protocol::cwa::Component;
use serde_json::Value;

use super::decisions::Comparison;
use super::kinds::{PAYLOAD, REQUEST, SNAPSHOT, TRACE};
use super::oracle::{self, Answer};
use super::pairing::Pairing;
use super::payload::{self, Texts};
use super::{handoff, trace};
use crate::model::SavedDocument;
use crate::model::checker::{Page, Place, Set, Sheet};
use crate::suites::cwa::case::list;
use crate::util::text::{count, joined};

pub fn check(set: &Set, sheet: &mut Sheet) {
    let [snapshots, traces, payloads, requests] =
        [SNAPSHOT, TRACE, PAYLOAD, REQUEST].map(|kind| set.of(kind));
    let [among_snapshots, among_traces, among_payloads] =
        [&snapshots, &traces, &payloads].map(|entries| Pairing::new(entries));
    let answers: Vec<_> =
        snapshots.iter().map(|one| replay(&one.document, sheet.on(one))).collect();
    let replayed = |index: usize, at: &str| match &answers[index] {
        Answer::Assembled { trace, .. } => trace.pointer(at),
        _ => None,
    };

    for entry in &traces {
        const DIGEST: &str = "/context/snapshot_digest";
        let (seen, page) = (entry.document.value(), sheet.on(entry));
        let own = among_snapshots.partner(entry, |index| {
            replayed(index, DIGEST).is_some_and(|digest| seen.pointer(DIGEST) == Some(digest))
        });
        if own.is_none() {
            page.unchecked("R-23", "", unpaired("snapshot", snapshots.len()));
        }
        check_trace(seen, own.map(|index| (&snapshots[index].document, &answers[index])), page);
    }

    let mut handed_over = vec![false; payloads.len()];
    let texts: Vec<_> = payloads.iter().map(|one| Texts::read(&one.document.bytes)).collect();
    for entry in &requests {
        let (request, page) = (entry.document.value(), sheet.on(entry));
        let is_faithful = |texts: &Texts| {
            let mut trial = Page::default();
            handoff::check(texts, request, &mut trial);
            trial.findings() == 0
        };
        let snapshot = among_snapshots.partner(entry, |_| false);
        // A refused assembly has no payload, and must not be lent that of another folder.
        let has_only_snapshot = snapshot.is_some()
            && snapshots.len() > 1
            && among_snapshots.has_one_beside(entry)
            && !among_payloads.has_one_beside(entry);
        let own =
            among_payloads.partner(entry, |index| texts[index].as_ref().is_some_and(is_faithful));
        match (own.filter(|_| !has_only_snapshot), snapshot.map(|index| &answers[index])) {
            (Some(index), _) => {
                handed_over[index] = true;
                check_request(texts[index].as_ref(), request, page);
            }
            (None, Some(Answer::Assembled { payload: Some(bytes), .. })) => {
                check_request(Texts::read(bytes).as_ref(), request, page);
            }
            (None, Some(Answer::Assembled { .. } | Answer::Rejected(_))) => {
                page.finding("R-17", "", "a request was made, but its snapshot gives no payload");
            }
            _ => page.unchecked("R-7", "", unpaired("payload", payloads.len() + snapshots.len())),
        }
    }

    for (index, entry) in payloads.iter().enumerate() {
        let (document, page) = (&entry.document, sheet.on(entry));
        let hash = Value::from(sha256_hex(&document.bytes));
        let snapshot =
            among_snapshots.partner(entry, |at| replayed(at, "/result/hash") == Some(&hash));
        let trace =
            among_traces.partner(entry, |at| traces[at].document.value()["result"]["hash"] == hash);
        match (snapshot.map(|at| &answers[at]), trace) {
            (Some(Answer::Assembled { payload: Some(expected), .. }), _) => {
                payload::compare(document, expected, page);
            }
            (Some(Answer::Assembled { .. } | Answer::Rejected(_)), _) => {
                page.finding(
                    "R-17",
                    "",
                    "there is a payload, but the contract gives none for its snapshot",
                );
            }
            (_, Some(at)) => payload::compare_hash(document, traces[at].document.value(), page),
            _ if texts[index].is_none() => {
                page.finding("R-7", "", "no published renderer writes this")
            }
            (Some(_), _) => page.unchecked("R-23", "", "its snapshot cannot be replayed"),
            _ if handed_over[index] && snapshots.is_empty() && traces.is_empty() => {}
            _ => {
                let given = snapshots.len() + traces.len() + requests.len();
                page.unchecked("R-23", "", unpaired("snapshot, trace or request", given));
            }
        }
    }
}

fn unpaired(wanted: &str, candidates: usize) -> String {
    if candidates == 0 {
        return format!("there is nothing to compare it with; give its {wanted}");
    }
    format!("no {wanted} given with it can be told to be its own; give one assembly at a time")
}

fn replay(snapshot: &SavedDocument, page: &mut Page) -> Answer {
    const REJECTED: &str = "the snapshot must be rejected (R-17)";
    if let Err(error) = &snapshot.json {
        page.finding("R-17", Place::Offset(error.offset), format!("{REJECTED}: {}", error.cause));
        return Answer::Rejected(Vec::new());
    }
    let answer = oracle::assemble(&snapshot.text);
    match &answer {
        Answer::Assembled { trace, .. } => {
            page.note("digest", trace["context"]["snapshot_digest"].as_str().unwrap_or_default());
            // A faulty candidate leaves its snapshot valid, which "sound" alone would hide.
            let excluded = list(&trace["excluded"]).len();
            if excluded > 0 {
                page.note("excluded", count(excluded, "item"));
            }
            if let Some(reason) = trace["refused"]["reason"].as_str() {
                page.note("refusal", reason);
            }
        }
        Answer::Rejected(problems) => problems.iter().for_each(|problem| {
            let what = format!("{REJECTED}: {}", problem.message);
            page.finding(problem.requirement(), &problem.pointer, what);
        }),
        Answer::Lacks(missing)
            if missing.iter().any(|one| matches!(one, Component::Renderer(_))) =>
        {
            let why = "the renderer is not a published one, so it may not realize the profile";
            page.unchecked("R-20", "/renderer", why);
        }
        Answer::Lacks(_) => {}
        Answer::Failed(why) => page.unchecked("R-17", "", why),
    }
    answer
}

fn check_trace(seen: &Value, snapshot: Option<(&SavedDocument, &Answer)>, page: &mut Page) {
    match snapshot {
        Some((_, Answer::Assembled { trace: expected, .. })) => {
            Comparison { seen, expected, is_exact: true }.report(page);
            return trace::check_shape(seen, page);
        }
        Some((snapshot, Answer::Rejected(_))) => {
            let what = format!("there is a trace, but {} must be rejected", snapshot.name());
            page.finding("R-17", "", what);
        }
        Some((snapshot, Answer::Lacks(missing))) => {
            let mut skipped = "nothing was replayed";
            if let Some(expected) = &replay_with_published_tokenizer(snapshot.value()) {
                Comparison { seen, expected, is_exact: false }.report(page);
                skipped = "the digest, counts, fitting and rendering were not replayed";
            }
            let missing = joined(missing.iter().map(Component::missing_line), " and ");
            page.unchecked("R-16", "/context", format!("{missing}, so {skipped}"));
        }
        Some((_, Answer::Failed(why))) => page.unchecked("R-23", "", why),
        None => {}
    }
    trace::check_shape(seen, page);
    trace::check_consistency(seen, page);
}

/// No decision before fitting counts tokens, so any tokenizer shows those.
fn replay_with_published_tokenizer(snapshot: &Value) -> Option<Value> {
    let mut snapshot = snapshot.clone();
    let own = std::mem::replace(snapshot.get_mut("tokenizer")?, Tokenizer::ALL[0].id().into());
    let Answer::Assembled { mut trace, .. } = oracle::assemble(&snapshot.to_string()) else {
        return None;
    };
    *trace.pointer_mut("/context/tokenizer")? = own;
    Some(trace)
}

fn check_request(payload: Option<&Texts>, request: &Value, page: &mut Page) {
    match payload {
        Some(texts) => handoff::check(texts, request, page),
        None => {
            page.unchecked("R-7", "", "its payload is not one that a published renderer writes")
        }
    }
}
