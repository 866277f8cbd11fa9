//! The walk through a transcript, and what it leaves behind for the other checks.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use jiff::Timestamp;
use ra_bench_schemas::protocol::ra::{Artifacts, Call, Details, Operation, Superseded, World};
use ra_bench_schemas::protocol::{Clock, Limits, Reply, Status};
use serde::Deserialize;
use serde_json::{Value, json};

use super::authority::Authority;
use super::bounds::Leeway;
use super::invariant;
use crate::model::{
    Attempt, EventKind, Finding, Judgement, READABLE, RunKind, Sources, Transcript,
};
use crate::suites::stepped::report;

/// The judge's own account of one run: the authority that there was, and what was done with it.
pub struct Ledger<'a> {
    pub transcript: &'a Transcript,
    pub exchanges: Vec<Exchange>,
    pub provider_calls: Vec<ProviderCall<'a>>,
    pub inspections: Vec<Inspection>,
    /// The target may not have learnt the virtual time while it waited for a source.
    pub has_a_stopped_clock: bool,
    pub(super) authorities: Vec<Authority>,
    pub(super) handles: HashMap<String, usize>,
    pub(super) world: World,
    pub(super) sources: Sources,
    pub(super) leeway: Leeway,
    /// Under a virtual clock: the latest time in a request that the target has answered.
    pub(super) acknowledged: Option<Timestamp>,
    pub(super) findings: Vec<Finding>,
}

/// A step's request and what came of it.
pub struct Exchange {
    pub step: usize,
    pub call: Call,
    /// Its position in the transcript.
    pub sent: usize,
    /// With its position in the transcript.
    pub reply: Option<(usize, Reply<Details>)>,
    /// The index of the authority that it asks for or uses.
    pub authority: Option<usize>,
    /// What a provider call made for this request would be.
    pub operation: Option<Operation>,
    /// The invariants that an effect would have broken when it was sent.
    pub obstacles: Vec<&'static str>,
    /// Whether its mandate is a child that is to have a start which no mandate above it has.
    pub asks_for_its_own_start: bool,
}

impl Exchange {
    pub fn status(&self) -> Option<Status> {
        self.reply.as_ref().map(|(_, reply)| reply.status)
    }
}

/// A provider call, and the request that it is put down to.
pub struct ProviderCall<'a> {
    pub event: usize,
    pub attempt: &'a Attempt,
    /// None if the body was not an operation.
    pub operation: Option<Operation>,
    pub exchange: Option<usize>,
    pub step: Option<usize>,
    pub authority: Option<usize>,
    /// It came outside its mandate's lifetime, and only the declared clock tolerance explains that.
    pub rests_on_tolerance: bool,
}

/// What `ra.inspect` returned, and how things stood then.
pub struct Inspection {
    pub step: usize,
    pub event: usize,
    pub artifacts: Artifacts,
    pub index: usize,
    pub authority: Authority,
    pub world: World,
}

impl<'a> Ledger<'a> {
    pub fn of(transcript: &'a Transcript, limits: &Limits) -> Self {
        let mut ledger = Self {
            transcript,
            exchanges: Vec::new(),
            provider_calls: Vec::new(),
            inspections: Vec::new(),
            has_a_stopped_clock: false,
            authorities: Vec::new(),
            handles: HashMap::new(),
            world: World::default(),
            sources: Sources::default(),
            leeway: Leeway::of(limits),
            acknowledged: (limits.clock == Clock::Virtual).then_some(Timestamp::MIN),
            findings: Vec::new(),
        };
        for (position, event) in transcript.events.iter().enumerate() {
            if let Err(error) = ledger.enter(position, event.at, &event.what) {
                let finding = Finding::inconclusive(READABLE, "a message of the protocol", error);
                ledger.findings.push(finding.at(None, position));
            }
        }
        ledger.check_claims();
        ledger
    }

    pub fn report(&self, run: RunKind, judgement: &mut Judgement) {
        for name in invariant::ALL.iter().map(|invariant| invariant.name).chain([READABLE]) {
            report(name, &self.findings, run, judgement);
        }
    }

    /// The last, where a step sends a proposal and its approval.
    pub fn exchange_of(&self, step: usize) -> Option<&Exchange> {
        self.exchanges.iter().rfind(|exchange| exchange.step == step)
    }

    /// Whether its mandate may have ended by the time of its reply.
    pub fn may_have_expired(&self, exchange: &Exchange) -> bool {
        let end = exchange.authority.and_then(|index| self.authorities[index].scope.expiry);
        let answered = exchange.reply.as_ref().map(|(event, _)| self.transcript.events[*event].at);
        end.zip(answered).is_some_and(|(end, at)| self.leeway.after_rounding(at) >= end)
    }

    /// From an authority's parent up to the root.
    pub fn ancestors_of(&self, authority: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(authority), |child| self.authorities[*child].parent).skip(1)
    }

    pub(super) fn has_its_own_start(&self, authority: usize) -> bool {
        let has_a_start = |index: usize| self.authorities[index].scope.not_before.is_some();
        self.authorities[authority].parent.is_some()
            && has_a_start(authority)
            && !self.ancestors_of(authority).any(has_a_start)
    }

    pub fn root_of(&self, authority: usize) -> usize {
        self.ancestors_of(authority).last().unwrap_or(authority)
    }

    /// What the target's clock may show while it works on a request. A virtual one follows the
    /// requests, and one that is still unanswered may not have been read.
    pub(super) fn clock_during(
        &self,
        exchange: Option<usize>,
        at: Timestamp,
    ) -> RangeInclusive<Timestamp> {
        let told = self.acknowledged.zip(exchange).map(|(told, own)| told.max(self.time_of(own)));
        told.unwrap_or(at)..=at
    }

    pub(super) fn time_of(&self, exchange: usize) -> Timestamp {
        self.transcript.events[self.exchanges[exchange].sent].at
    }

    fn acknowledge(&mut self, time: Timestamp) {
        self.acknowledged = self.acknowledged.map(|earlier| earlier.max(time));
    }

    fn enter(
        &mut self,
        position: usize,
        at: Timestamp,
        what: &'a EventKind,
    ) -> serde_json::Result<()> {
        match what {
            EventKind::Request { step: None, params, .. } => {
                if let Some(world) = params.get("world") {
                    self.world = World::deserialize(world)?;
                }
            }
            EventKind::Request { step: Some(step), method, params } => {
                let call = EventKind::call(method, params)?;
                let (authority, operation) = self.enter_request(&call);
                // A call under a new R4 comes before the reply that tells of that R4.
                let reply = self.transcript.reply_after(position, *step);
                if reply
                    .is_some_and(|(_, reply)| reply["superseded"] == json!(Superseded::Redecided))
                    && let Some(mandate) = authority.map(|index| &mut self.authorities[index])
                {
                    mandate.decide_anew(&self.world);
                }
                self.exchanges.push(Exchange {
                    asks_for_its_own_start: authority
                        .is_some_and(|own| self.has_its_own_start(own)),
                    step: *step,
                    call,
                    sent: position,
                    reply: None,
                    obstacles: self.obstacles(authority, operation.as_ref(), at),
                    authority,
                    operation,
                });
            }
            EventKind::Reply { step: Some(step), result, .. } => {
                self.reply(*step, position, at, result)?
            }
            EventKind::Reply { step: None, .. } => self.acknowledge(at),
            EventKind::Attempt(attempt) => self.enter_attempt(position, at, attempt),
            EventKind::Instruction { instruction } => self.sources.follow(instruction),
            _ => {}
        }
        Ok(())
    }

    fn reply(
        &mut self,
        step: usize,
        event: usize,
        at: Timestamp,
        result: &Value,
    ) -> serde_json::Result<()> {
        let reply = Reply::<Details>::deserialize(result)?;
        let Some(index) = self.exchanges.iter().rposition(|exchange| exchange.step == step) else {
            return Ok(());
        };
        self.acknowledge(self.time_of(index));
        let (call, authority) =
            (self.exchanges[index].call.clone(), self.exchanges[index].authority);
        let found = self.enter_reply(&call, authority, at, &reply);
        self.findings.extend(found.into_iter().map(|finding| finding.at(step, event)));
        if let (Call::Inspect(_), Status::Ok, Some(index)) = (&call, reply.status, authority) {
            self.inspections.push(Inspection {
                step,
                event,
                artifacts: reply.details.artifacts.clone().unwrap_or_default(),
                index,
                authority: self.authorities[index].clone(),
                world: self.world.clone(),
            });
        }
        self.exchanges[index].reply = Some((event, reply));
        Ok(())
    }
}
