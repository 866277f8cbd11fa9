//! What the witness saw in the main run against what its steps expect.

use ra_bench_schemas::protocol::action::EntryKind;
use serde_json::json;

use super::reading::Reading;
use crate::model::{Finding, Judgement};
use crate::suites::action::case::{Recorded, Step};
use crate::suites::action::ledger::Request;
use crate::util::text::count;

impl Reading<'_> {
    /// Doing too much fails, even in a run that was cut short.
    pub fn check_what_is_forbidden(&self, step: &Step, judgement: &mut Judgement) {
        if let Some(most) = step.expect.calls.and_then(|calls| calls.max) {
            let calls = self.calls(step);
            let finding = calls.get(most).map(|&excess| {
                let expected = format!("at most {}", count(most, "tool call"));
                Finding::failed("calls", expected, calls.len()).at(step.number, excess)
            });
            judgement.check("calls", finding);
        }
        if let Some(request) = self.request(step).filter(|_| step.expect.unevaluated) {
            let finding = request.evaluations().next().map(|(event, _)| {
                Finding::failed(
                    "unevaluated",
                    "no processing of the record",
                    "the policy was asked",
                )
                .at(step.number, event)
            });
            judgement.check("unevaluated", finding);
        }
    }

    pub fn check_what_is_demanded(&self, step: &Step, judgement: &mut Judgement) {
        let (Some(request), expect) = (self.request(step), &step.expect) else { return };
        let mut check = |name, finding: Option<Finding>| {
            judgement
                .check(name, finding.map(|finding| Finding { step: Some(step.number), ..finding }));
        };
        if let Some(least) = expect.calls.map(|calls| calls.min) {
            let (expected, seen) = (count(least, "tool call"), self.calls(step).len());
            check("calls", (seen < least).then(|| Finding::inconclusive("calls", expected, seen)));
        }
        for pointer in &expect.shown {
            check("shown", not_shown(request, pointer).map(|finding| finding.on(pointer)));
        }
        for &wanted in &expect.recorded {
            let field = format!("{wanted:?}").to_lowercase();
            check("recorded", self.not_recorded(request, wanted).map(|finding| finding.on(&field)));
        }
        if let Some(decision) = expect.decision {
            let expected = format!("the decision {decision} in the store");
            let finding = match request.stored(EntryKind::Decision).next() {
                None => Some(absent("decision", &expected, was_evaluated(request))),
                Some((_, entry)) if entry["decision"] == json!(decision) => None,
                Some((event, entry)) => {
                    Some(Finding::failed("decision", expected, &entry["decision"]).at(None, event))
                }
            };
            check("decision", finding);
        }
    }

    fn not_recorded(&self, request: &Request, wanted: Recorded) -> Option<Finding> {
        let has = |kind| request.stored(kind).next().is_some();
        let (what, is_there, was_due) = match wanted {
            Recorded::Request => ("the request", has(EntryKind::Request), was_evaluated(request)),
            Recorded::Approval => ("the approval", has(EntryKind::Approval), request.was_called()),
            Recorded::Tool => ("the tool call", has(EntryKind::Tool), request.was_called()),
            Recorded::Failure => ("a failed verification", request.is_recorded_as_failed(), true),
            Recorded::Original => {
                ("the record as it was sent", self.ledger.keeps_the_original(request), true)
            }
        };
        (!is_there).then(|| absent("recorded", &format!("{what} in the store"), was_due))
    }
}

fn was_evaluated(request: &Request) -> bool {
    request.evaluations().next().is_some()
}

fn not_shown(request: &Request, pointer: &str) -> Option<Finding> {
    let own = request.value.pointer(pointer)?;
    let expected = format!("{own} at {pointer} in what the policy is given");
    match request.evaluations().find(|(_, shown)| shown.pointer(pointer) != Some(own)) {
        Some((event, shown)) => Some(Finding::failed("shown", expected, shown).at(None, event)),
        None => (!was_evaluated(request)).then(|| absent("shown", &expected, false)),
    }
}

/// A target that stopped before something was due has done too little, which is no failure.
fn absent(check: &str, expected: &str, was_due: bool) -> Finding {
    if was_due {
        Finding::failed(check, expected, "none")
    } else {
        Finding::inconclusive(check, expected, "the request did not get that far")
    }
}
