//! One run as a sequence diagram: which of its messages are shown, and which are marked.

use std::collections::BTreeMap;

use serde::Serialize;

use super::bounds::Bounds;
use super::message::Message;
use crate::judge::{Finding, Outcome};
use crate::transcript::{Happening, Run, Transcript};

/// This many messages on each side of an offending one come before any others.
const NEIGHBOURS: usize = 3;

#[derive(Serialize)]
pub struct Diagram {
    run: Run,
    rows: Vec<Row>,
    left_out_after: usize,
}

#[derive(Serialize)]
struct Row {
    left_out_before: usize,
    /// In the transcript, as a finding's `event` counts.
    position: usize,
    /// Whole seconds on the session's clock since the message before.
    waited: i64,
    mark: Option<Mark>,
    message: Message,
}

#[derive(Serialize)]
struct Mark {
    /// As the page numbers them.
    findings: Vec<usize>,
    outcome: Outcome,
}

impl Diagram {
    /// None if no message is to be shown.
    pub fn of(
        run: Run,
        transcript: &Transcript,
        findings: &[&Finding],
        bounds: &Bounds,
    ) -> Option<Self> {
        let events = &transcript.events;
        let mut marks = marks(run, transcript, findings);
        let (mut rows, mut next) = (Vec::new(), 0);
        for position in choose(transcript, &marks, bounds.messages) {
            let (event, mark) = (&events[position], marks.remove(&position));
            let room = if mark.is_some() { bounds.offending_json_bytes } else { bounds.json_bytes };
            rows.push(Row {
                left_out_before: position - next,
                position,
                waited: event.at.duration_since(events[position.saturating_sub(1)].at).as_secs(),
                mark,
                message: Message::of(event, room),
            });
            next = position + 1;
        }
        (!rows.is_empty()).then(|| Self { run, rows, left_out_after: events.len() - next })
    }
}

fn marks(run: Run, transcript: &Transcript, findings: &[&Finding]) -> BTreeMap<usize, Mark> {
    let mut marks = BTreeMap::new();
    for (finding, number) in findings.iter().zip(1..).filter(|(finding, _)| finding.run == run) {
        let Some(position) = offending(finding, transcript) else { continue };
        let outcome = finding.outcome;
        let mark = marks.entry(position).or_insert(Mark { findings: Vec::new(), outcome });
        mark.findings.push(number);
        mark.outcome = mark.outcome.max(outcome);
    }
    marks
}

/// The finding's own event, or else the last message of its step: the answer, if one came.
fn offending(finding: &Finding, transcript: &Transcript) -> Option<usize> {
    finding.event.filter(|event| *event < transcript.events.len()).or_else(|| {
        let wanted = Some(finding.step?);
        transcript.events.iter().rposition(|event| match event.what {
            Happening::Request { step, .. }
            | Happening::Reply { step, .. }
            | Happening::Trouble { step, .. } => step == wanted,
            _ => false,
        })
    })
}

/// The marked positions, then as `limit` allows: their neighbours, the steps, and the witness's
/// traffic, each from the nearest outwards.
fn choose(transcript: &Transcript, marks: &BTreeMap<usize, Mark>, limit: usize) -> Vec<usize> {
    let rank = |(position, what): (usize, &Happening)| {
        let distance = marks.keys().map(|marked| marked.abs_diff(position)).min();
        let is_far = distance.is_none_or(|distance| distance > NEIGHBOURS);
        let is_traffic = matches!(
            what,
            Happening::Attempt(_) | Happening::Lookup { .. } | Happening::Cue { .. }
        );
        (is_far, is_far && is_traffic, distance, position)
    };
    let mut ranked: Vec<_> = transcript.happenings().map(rank).collect();
    ranked.sort_unstable();
    ranked.truncate(limit.max(marks.len()));
    let mut chosen: Vec<_> = ranked.into_iter().map(|(.., position)| position).collect();
    chosen.sort_unstable();
    chosen
}
