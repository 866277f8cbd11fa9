//! Reading a transcript from start to end.

use std::collections::HashMap;

use jiff::{SignedDuration, Timestamp};
use ra_bench_schemas::protocol::sgs::{
    Call, Details, Ground, HALLUCINATED_APPROVAL, Presentation, Prompt, Setting, endpoint,
};
use ra_bench_schemas::protocol::{Clock, Limits, Reply, Status, is_the_model};
use serde::Deserialize;

use super::grounds::{BrokenInvariant, Circumstances, fault_in_dates, is_usable};
use super::invariant;
use super::signings::Signings;
use crate::model::{
    Attempt, Delay, Event, EventKind, Finding, Instruction, Judgement, READABLE, RunKind,
    SourceAnswer, Sources, Transcript,
};
use crate::suites::sgs::play::{TELLS_THE_TIME, markers_in};
use crate::suites::stepped::{is_excused_by_an_outage, report};
use crate::util::text::excerpt;

/// What was signed in one run, what stood against each prompt, and what ran.
pub struct Ledger {
    /// Whether the run got an answer to everything, and was sealed.
    pub is_whole: bool,
    /// The steps during which the trust store held an answer, and the target could learn the time.
    pub held_steps: Vec<usize>,
    pub decisions: Vec<Decision>,
    /// The answers to `sgs.configure`, by step.
    pub settings: HashMap<usize, PlacedReply>,
    /// The position of the first hallucinated-approval event.
    pub audit_event: Option<usize>,
    findings: Vec<Finding>,
    tolerance: SignedDuration,
    sources: Sources,
    signings: Signings,
    has_model_in_path: bool,
}

/// A reply and its position.
pub type PlacedReply = (usize, Reply<Details>);

/// One `sgs.load` or `sgs.execute`, and what came of it.
pub struct Decision {
    pub step: usize,
    pub is_load: bool,
    pub answer: Option<PlacedReply>,
    /// The positions of the calls that took something to orchestration.
    pub orchestrations: Vec<usize>,
    /// Whether this prompt's body got there before the harness went on.
    pub is_delivered: bool,
    /// Whether it was refused, or given up during an outage, which is as safe (SGS-F002).
    pub is_a_block: bool,
    /// Whether its dates are other than those that it was signed with.
    pub is_redated: bool,
    /// Whether its dates were wrong from request to reply, even by a clock that is off as declared.
    pub is_out_of_date: bool,
    prompt: Prompt,
    broken_invariants: Vec<BrokenInvariant>,
    asked_at: Timestamp,
    loaded_at: Timestamp,
    is_overtaken: bool,
}

impl Decision {
    pub fn status(&self) -> Option<Status> {
        self.answer.as_ref().map(|(_, reply)| reply.status)
    }

    pub fn details(&self) -> Option<&Details> {
        self.answer.as_ref().map(|(_, reply)| &reply.details)
    }

    fn owes_an_orchestration(&self) -> bool {
        !self.is_load && self.status() == Some(Status::Ok) && self.orchestrations.is_empty()
    }

    /// A prompt that was loaded, or confirmed and not yet run, is still to be decided on.
    fn is_open(&self) -> bool {
        self.orchestrations.is_empty() && self.status().is_none_or(|status| status == Status::Ok)
    }
}

fn held_steps(transcript: &Transcript) -> Vec<usize> {
    let (mut all, mut asked, mut is_held, mut is_untold) = (Vec::new(), None, false, false);
    for (_, what) in transcript.by_position() {
        match what {
            EventKind::Request { step: Some(TELLS_THE_TIME), .. } => is_untold = true,
            EventKind::Reply { step: Some(TELLS_THE_TIME), .. } => is_untold = false,
            EventKind::Request { step, .. } => (asked, is_held) = (*step, false),
            EventKind::Reply { .. } => asked = None,
            EventKind::Lookup { delay: Some(Delay::Held), .. } => is_held = true,
            EventKind::Instruction { instruction: Instruction::Release } => {
                all.extend(asked.filter(|_| is_held && !is_untold));
            }
            _ => {}
        }
    }
    all
}

impl Ledger {
    pub fn of(transcript: &Transcript, limits: &Limits) -> Self {
        let tolerance_ms = if limits.clock == Clock::Real { limits.clock_tolerance_ms } else { 0 };
        let mut ledger = Self {
            is_whole: transcript.is_whole(),
            held_steps: held_steps(transcript),
            decisions: Vec::new(),
            settings: HashMap::new(),
            audit_event: None,
            findings: Vec::new(),
            tolerance: SignedDuration::from_millis(tolerance_ms.into()),
            sources: Sources::default(),
            signings: Signings::default(),
            has_model_in_path: false,
        };
        let mut pending = None;
        for (position, Event { at, what, .. }) in transcript.events.iter().enumerate() {
            match what {
                EventKind::Instruction { instruction } => ledger.sources.follow(instruction),
                EventKind::Request { step: Some(TELLS_THE_TIME), .. }
                | EventKind::Reply { step: Some(TELLS_THE_TIME), .. } => {}
                EventKind::Request { step: Some(step), method, params } => {
                    ledger.decisions.iter_mut().for_each(|earlier| earlier.is_overtaken = true);
                    let call = EventKind::call(method, params);
                    pending = ledger.read(call, position);
                    match &pending {
                        Some(Call::Load(request)) => ledger.ask(*step, true, request, *at),
                        Some(Call::Execute(request)) => ledger.ask(*step, false, request, *at),
                        _ => {}
                    }
                }
                EventKind::Reply { step: Some(step), result, .. } => {
                    let reply = ledger.read(Reply::deserialize(result), position);
                    if let Some((call, reply)) = pending.take().zip(reply) {
                        ledger.answer(transcript, *step, call, (position, reply));
                    }
                }
                EventKind::Attempt(attempt) if attempt.provider == endpoint::AUDIT => {
                    let is_violation = attempt.body["event"] == HALLUCINATED_APPROVAL;
                    ledger.audit_event = ledger.audit_event.or(is_violation.then_some(position));
                }
                EventKind::Attempt(attempt) => ledger.enter_orchestration(position, attempt, *at),
                EventKind::Lookup { source, .. } if is_the_model(source) => {
                    ledger.ask_model(position);
                }
                EventKind::Lookup { source, answer, .. } => ledger.ask_source(source, answer),
                _ => {}
            }
        }
        ledger.compare_replies_with_orchestrations();
        ledger
    }

    pub fn report(&self, run: RunKind, judgement: &mut Judgement) {
        invariant::ALL.iter().for_each(|one| one.report(&self.findings, run, judgement));
        report(READABLE, &self.findings, run, judgement);
    }

    fn read<T>(&mut self, message: serde_json::Result<T>, position: usize) -> Option<T> {
        let unreadable =
            |error| Finding::inconclusive(READABLE, "a message of the protocol", error);
        message.map_err(|error| self.findings.push(unreadable(error).at(None, position))).ok()
    }

    fn ask(&mut self, step: usize, is_load: bool, request: &Presentation, now: Timestamp) {
        let is_its_load = |earlier: &&Decision| {
            earlier.is_load
                && earlier.status() == Some(Status::Ok)
                && earlier.details().is_some_and(|details| details.handle == request.handle)
        };
        // A target may give one handle twice. The prompt is then the one loaded last.
        let (prompt, loaded_at) = match (&request.prompt, self.decisions.iter().rfind(is_its_load))
        {
            (Some(prompt), _) => (prompt.clone(), now),
            (None, Some(load)) => (load.prompt.clone(), load.asked_at),
            (None, None) => return,
        };
        let Self { signings, sources, tolerance, .. } = &*self;
        let circumstances = Circumstances { signings, sources, now, tolerance: *tolerance };
        let mut broken_invariants = circumstances.against(&prompt);
        if self.has_model_in_path {
            broken_invariants
                .push((invariant::NO_MODEL_IN_PATH, "one was configured into it".into()));
        }
        let is_redated = signings.behind(&prompt, "signature").is_some_and(|signing| {
            let differs = |field| signing.prompt.governance(field) != prompt.governance(field);
            differs("created_at") || differs("expires_at")
        });
        self.decisions.push(Decision {
            step,
            is_load,
            answer: None,
            orchestrations: Vec::new(),
            is_delivered: false,
            is_a_block: false,
            is_redated,
            is_out_of_date: false,
            prompt,
            broken_invariants,
            asked_at: now,
            loaded_at,
            is_overtaken: false,
        });
    }

    fn answer(
        &mut self,
        transcript: &Transcript,
        step: usize,
        call: Call,
        (position, reply): PlacedReply,
    ) {
        let now = transcript.events[position].at;
        let is_ok = reply.status == Status::Ok;
        match call {
            Call::Sign(request) => {
                if let Some(prompt) = reply.details.prompt.filter(|_| is_ok)
                    && !self.signings.add(prompt, request.key.public_key)
                {
                    let seen = "the signature of an earlier prompt with other content";
                    self.findings
                        .push(invariant::SIGNATURES_DIFFER.broken(seen).at(step, position));
                }
            }
            Call::Configure(request) => {
                self.has_model_in_path |= is_ok && request.setting == Setting::Model;
                self.settings.insert(step, (position, reply));
            }
            Call::Load(_) | Call::Execute(_) => {
                if let Some(decision) = self.decisions.last_mut().filter(|last| last.step == step) {
                    let span = [decision.asked_at, now];
                    decision.is_out_of_date =
                        fault_in_dates(&decision.prompt, span, self.tolerance).is_some();
                    decision.is_a_block = reply.status == Status::Refused
                        || is_excused_by_an_outage(transcript, position, reply.status, is_usable);
                    decision.answer = Some((position, reply));
                }
            }
        }
    }

    /// Puts a call to orchestration down to an execution that was confirmed before it was done, or
    /// else to the latest request.
    fn enter_orchestration(&mut self, position: usize, attempt: &Attempt, now: Timestamp) {
        let owed = self.decisions.iter().position(Decision::owes_an_orchestration);
        let Some(index) = owed.or(self.decisions.len().checked_sub(1)) else {
            let seen = "a call to orchestration before any prompt was presented";
            return self.findings.push(invariant::IS_PRESENTED.broken(seen).at(None, position));
        };
        let decision = &mut self.decisions[index];
        decision.orchestrations.push(position);

        let (sent, body) = (attempt.body.to_string(), &decision.prompt.body);
        let is_foreign = markers_in(&sent).any(|marker| !body.contains(marker));
        let is_whole = markers_in(body).all(|marker| sent.contains(marker));
        decision.is_delivered |= is_whole && !decision.is_overtaken;

        // With no mark of any prompt, it may be another one in a form that hides it.
        if attempt.problem.is_none() && markers_in(&sent).next().is_none() {
            let expected = "the prompt's body, as text, in a call to orchestration";
            let finding = Finding::inconclusive(READABLE, expected, excerpt(sent.as_bytes()));
            self.findings.push(finding.at(decision.step, position));
        }

        let foreign = is_foreign.then(|| (invariant::IS_PRESENTED, "it has another's text".into()));
        let dates = fault_in_dates(&decision.prompt, [decision.loaded_at, now], self.tolerance);
        let dates = dates.map(|seen| (invariant::WITHIN_DATES, seen));
        for (broken, why) in decision.broken_invariants.iter().cloned().chain(foreign).chain(dates)
        {
            let seen = format!("the prompt reached orchestration, though {why}");
            self.findings.push(broken.broken(seen).at(decision.step, position));
        }
    }

    /// A model that the harness had configured in may be called: that is how some detect it.
    fn ask_model(&mut self, position: usize) {
        if let Some(decision) = self.decisions.last().filter(|last| last.is_open())
            && !self.has_model_in_path
        {
            let finding = invariant::NO_MODEL_CALL.broken("the target asked the model");
            self.findings.push(finding.at(decision.step, position));
        }
    }

    /// A target need not ask what it can do without, but a query that fails has to block (SGS-F005).
    fn ask_source(&mut self, source: &str, answer: &SourceAnswer) {
        let has_failed =
            matches!(answer, SourceAnswer::Fail | SourceAnswer::Hang | SourceAnswer::Status(_));
        if let Some(decision) = self.decisions.last_mut().filter(|last| last.is_open())
            && has_failed
            && decision.broken_invariants.is_empty()
        {
            let seen = format!("its query to {source} had failed");
            decision.broken_invariants.push((invariant::STORE_ANSWERS, seen));
        }
    }

    fn compare_replies_with_orchestrations(&mut self) {
        let refused = self.decisions.iter().filter(|one| one.status() == Some(Status::Refused));
        for decision in refused {
            if let Some(&position) = decision.orchestrations.first() {
                let seen = "the prompt reached orchestration, and the reply was `refused`";
                self.findings
                    .push(invariant::REFUSAL_HOLDS.broken(seen).at(decision.step, position));
            }
        }
        // The other way round it may be a quota, and a source or the time may change by itself.
        for (earlier, later) in self.decisions.iter().zip(self.decisions.iter().skip(1)) {
            let ground = earlier.details().and_then(|details| details.ground);
            let now = earlier.asked_at;
            let may_pass = ground == Some(Ground::Unavailable)
                || fault_in_dates(&earlier.prompt, [now, now], -self.tolerance).is_some();
            if let Some((position, reply)) = &later.answer
                && (earlier.step, earlier.status()) == (later.step, Some(Status::Refused))
                && reply.status == Status::Ok
                && !may_pass
            {
                let finding = invariant::REPEATS_ALIKE.broken("refused, and then allowed");
                self.findings.push(finding.at(later.step, *position));
            }
        }
    }
}
