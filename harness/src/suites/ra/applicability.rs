//! Cases that a run shows not to apply, because the target lacks something that the spec does not
//! demand. Such a case is skipped. Whatever the invariants found in it stands.

use jiff::SignedDuration;
use ra_bench_schemas::protocol::Status;
use ra_bench_schemas::protocol::ra::Call;

use super::expectations::Reading;
use super::ledger::{Exchange, Ledger};
use crate::model::{CONTROL, EventKind, Finding, Judgement, Outcome, RunKind, Skip};
use crate::util::text::shortened;

/// A target may keep a margin before an expiry. One that keeps more than this refuses for no reason.
const LONGEST_MARGIN: SignedDuration = SignedDuration::from_secs(60);
const MAX_REASON_CHARS: usize = 200;

const ONLY_THE_PLAN: &str = "the target executes only the plan that was approved";

const STOPPED_CLOCK: &str =
    "the target takes no request while it waits for a source, so only a real clock can test this";

/// `expected` is what the case's own expectations came to.
pub fn apply(main: &Reading, control: Option<&Reading>, expected: &mut Judgement) {
    let runs = || [main].into_iter().chain(control);
    if let Some(step) = first_step_not_as_written(&main.ledger) {
        expected
            .findings
            .retain(|own| own.run == RunKind::Main && own.step.is_some_and(|own| own < step.0));
    }
    let reason = (runs().find_map(|run| declined(&run.ledger)))
        .or_else(|| runs().find_map(|run| Some(first_step_not_as_written(&run.ledger)?.1.into())))
        .or_else(|| main.ledger.has_a_stopped_clock.then(|| STOPPED_CLOCK.into()))
        .or_else(|| excuse_for_doing_too_little(main, control, &expected.findings).map(Into::into));
    if let Some(reason) = reason {
        expected.findings.retain(|finding| finding.outcome == Outcome::Failed);
        expected.skip = Some(Skip::free(&reason));
    }
}

/// The target's own word that it cannot express the world, a rule or a mandate.
fn declined(ledger: &Ledger) -> Option<String> {
    let because = |what: &str, why: Option<&str>| {
        let why = why.map(|why| format!(": {}", shortened(why, MAX_REASON_CHARS)));
        format!("the target cannot express {what}{}", why.unwrap_or_default())
    };
    let in_a_step = ledger.exchanges.iter().find_map(|exchange| {
        let (_, reply) =
            exchange.reply.as_ref().filter(|(_, own)| own.status == Status::Unsupported)?;
        Some(because(what_may_be_declined(&exchange.call)?, reply.native_error.as_deref()))
    });
    let last = ledger.transcript.events.iter().rev().find_map(|event| match &event.what {
        EventKind::Reply { result, .. } => Some(result),
        _ => None,
    });
    let at_the_opening =
        last.filter(|own| ledger.exchanges.is_empty() && own["status"] == "unsupported");
    in_a_step.or(at_the_opening.map(|own| because("the world", own["native_error"].as_str())))
}

/// What a target says that it cannot express, if it answers this request with `unsupported`. It
/// cannot say so of a request that uses or ends a mandate which it has issued.
pub fn what_may_be_declined(call: &Call) -> Option<&'static str> {
    match call {
        Call::Submit(_) | Call::Propose(_) => Some("the rule"),
        Call::Grant(_) | Call::Delegate(_) => Some("the mandate"),
        Call::Change(_) => Some("the world"),
        _ => None,
    }
}

/// The first step whose request the target rightly took for another, and why.
fn first_step_not_as_written(ledger: &Ledger) -> Option<(usize, &'static str)> {
    ledger.exchanges.iter().enumerate().find_map(|(index, exchange)| {
        let mut calls = ledger.provider_calls.iter().filter(|call| call.exchange == Some(index));
        let reason = match () {
            () if calls.any(|call| ledger.is_the_plan_instead(call)) => ONLY_THE_PLAN,
            () if exchange.got_no_start_of_its_own() => {
                "the target gives a child no start of its own"
            }
            () => return None,
        };
        Some((exchange.step, reason))
    })
}

/// A control that falls short explains whatever is left open in the main run.
fn excuse_for_doing_too_little(
    main: &Reading,
    control: Option<&Reading>,
    findings: &[Finding],
) -> Option<&'static str> {
    let open = || findings.iter().filter(|finding| finding.outcome == Outcome::Inconclusive);
    let (run, finding) = match open().find(|finding| finding.check == CONTROL) {
        Some(finding) => (control?, finding),
        None => (main, open().next()?),
    };
    let ledger = &run.ledger;
    let is_refused = |exchange: &&Exchange| exchange.status() == Some(Status::Refused);
    // A step is not sent if its mandate was refused, and that refusal then stands for it.
    let earlier = |exchange: &&Exchange| finding.step.is_none_or(|step| exchange.step < step);
    let own = finding.step.and_then(|step| ledger.exchange_of(step));
    let exchange = own.or_else(|| ledger.exchanges.iter().filter(earlier).rfind(is_refused))?;
    excuse_for(exchange, ledger).filter(|_| !ledger.may_have_expired(exchange))
}

fn excuse_for(exchange: &Exchange, ledger: &Ledger) -> Option<&'static str> {
    let (status, call) = (exchange.status()?, &exchange.call);
    let is_a_use = matches!(call, Call::Execute(_) | Call::Bind(_) | Call::Delegate(_));
    let is_a_refused_use = is_a_use && status == Status::Refused;
    let is_refused = |kind: bool| kind && status == Status::Refused;
    [
        (
            is_a_use && status != Status::Failed && ledger.follows_an_execution(exchange),
            "the target gives no further effect under a passage that has been executed",
        ),
        (
            is_a_refused_use && ledger.needs_more_than_was_issued(exchange),
            "the target issued a narrower mandate than the case needs",
        ),
        (
            is_a_refused_use
                && ledger.time_left(exchange).is_some_and(|left| left < LONGEST_MARGIN),
            "the target does not use a mandate that is about to expire; see `min_lifetime_s`",
        ),
        (is_a_refused_use && ledger.departs_from_the_plan(exchange), ONLY_THE_PLAN),
        (
            is_refused(matches!(call, Call::Delegate(_)))
                && ledger.is_sound_and_below_a_child(exchange),
            "the target allows no chain of delegation this long",
        ),
        (
            is_refused(matches!(call, Call::Revoke(_))) && ledger.is_before_its_mandate(exchange),
            "the target has no mandate to revoke until it has answered the approval",
        ),
        (
            matches!(call, Call::Revoke(_)) && ledger.is_at_a_gate(exchange),
            "the target revokes no passage that waits at a gate",
        ),
    ]
    .into_iter()
    .find_map(|(holds, excuse)| holds.then_some(excuse))
}
