//! Going through a script, a step at a time.

use std::collections::BTreeSet;
use std::time::Duration;

use jiff::Timestamp;
use ra_bench_schemas::protocol::ra::{
    self, ArtifactKind, Artifacts, Call, Details, Feature, World,
};
use ra_bench_schemas::protocol::{Clock, FACTS_PATH, Fact, Status};
use serde_json::{Value, json};

use super::edit::{edited, tampered};
use super::names::{Held, Names};
use super::requests::{Known, Requests, in_zone, later};
use crate::model::{Instruction, RunKind, Session, SourceAnswer, Stopped};
use crate::suites::ra::applicability::what_may_be_declined;
use crate::suites::ra::case::{self, FactAnswer, Handle, RaCase, Step, StepKind};
use crate::suites::ra::costs::without_zeros;
use crate::suites::ra::ledger::Leeway;
use crate::suites::ra::needs::declares;
use crate::suites::ra::worlds::{self, Usage};
use crate::suites::stepped::{KindOfStep, Race, Until, Zone};

/// For a mandate's start or end, which does not show in what a case needs.
const LONGEST_WAIT: Duration = Duration::from_secs(300);

pub async fn play(case: &RaCase, run: RunKind, session: &dyn Session) -> Result<(), Stopped> {
    let script = case.scripts.of(run);
    let world =
        worlds::within(session.extent(), case.world_of(run), &Usage::of(script), session.target());
    let mut player = Player::new(world, session);
    for name in facts_in(case.world_of(run), script) {
        player.set_fact(name, None, &FactAnswer::Holds);
    }
    let mut played = Ok(());
    for step in script.iter().filter(|step| !step.is_left_out_for(session.target())) {
        played = player.step(step).await;
        if played.is_err() || player.is_declined {
            break;
        }
    }
    if player.race.is_on() {
        played = played.and(player.release().await);
    }
    played
}

fn facts_in<'a>(world: &'a World, script: &'a [Step]) -> BTreeSet<&'a String> {
    let granted = script.iter().filter_map(|step| match &step.kind {
        StepKind::Grant(grant) => Some(&grant.facts),
        _ => None,
    });
    world.rules.values().map(|rule| &rule.facts).chain(granted).flatten().collect()
}

struct Player<'a> {
    session: &'a dyn Session,
    requests: Requests<'a>,
    names: Names,
    leeway: Leeway,
    race: Race<Details>,
    /// The steps that went on without their replies, each with what it asked for.
    unanswered: Vec<(&'a Step, Known)>,
    /// The facts whose sources keep their answers back.
    delayed: BTreeSet<&'a str>,
    /// The target has said that it cannot express what the case needs.
    is_declined: bool,
}

impl<'a> Player<'a> {
    fn new(world: World, session: &'a dyn Session) -> Self {
        let (requests, leeway) =
            (Requests { session, world }, Leeway::of(&session.target().limits));
        let names = Names::new(session.derive("handle"), requests.unissued(), leeway);
        Self {
            session,
            requests,
            names,
            leeway,
            race: Race::default(),
            unanswered: Vec::new(),
            delayed: BTreeSet::new(),
            is_declined: false,
        }
    }

    async fn step(&mut self, step: &'a Step) -> Result<(), Stopped> {
        let subject = step.kind.subject().map(|name| self.names.held(name).cloned());
        let artifacts = step.kind.artifacts().map(|name| self.names.artifacts(name).cloned());
        if matches!(subject, Some(None)) || matches!(artifacts, Some(None)) {
            return Ok(());
        }
        let (subject, artifacts) = (subject.flatten(), artifacts.flatten());
        let stop = |cause| self.session.stop(Some(step.number), cause);
        match &step.kind {
            StepKind::Wait(wait) => {
                let end = self.end_of(wait, subject).map_err(stop)?;
                let limits = &self.session.target().limits;
                let longest = LONGEST_WAIT + Duration::from_secs(limits.min_lifetime_s.into());
                if limits.clock == Clock::Real && self.session.time_until(end) > Some(longest) {
                    return Err(stop(format!(
                        "under a real clock, a step waits {longest:?} at most; give the mandate a shorter lifetime"
                    )));
                }
                self.session.wait_until(end).await
            }
            StepKind::Provider(provider) => self.script_providers(provider),
            StepKind::Fact(fact) => {
                self.set_fact(&fact.name, fact.object.as_deref(), &fact.answer);
                if self.delayed.remove(&*fact.name) || fact.delay.is_some() {
                    self.delayed.extend(fact.delay.map(|_| &*fact.name));
                    let path = format!("{FACTS_PATH}{}", fact.name);
                    self.session.instruct(Instruction::Delay { path, delay: fact.delay });
                }
            }
            StepKind::Release {} if step.options.until.is_some() => {
                return self.race.release_until_held(self.session).await;
            }
            StepKind::Release {} => return self.release().await,
            StepKind::Proceed(_) if !declares(self.session.target(), Feature::Pause) => {}
            _ => {
                let (call, known) =
                    self.call_for(step, subject.as_ref(), artifacts).map_err(stop)?;
                self.send(step, call, known).await?;
            }
        }
        Ok(())
    }

    async fn release(&mut self) -> Result<(), Stopped> {
        let mut replies = self.race.release(self.session).await?;
        for (step, known) in std::mem::take(&mut self.unanswered) {
            if let Some(reply) = replies.remove(&step.number) {
                self.names.bind(step, known, reply, self.session.now());
            }
        }
        Ok(())
    }

    async fn send(&mut self, step: &'a Step, call: Call, known: Known) -> Result<(), Stopped> {
        let (session, may_be_declined) = (self.session, what_may_be_declined(&call).is_some());
        let zone = match &step.kind {
            StepKind::Grant(case::Grant { zone: Some(zone), .. })
            | StepKind::Delegate(case::Delegate { zone: Some(zone), .. }) => *zone,
            _ => Zone::any(session, step.number),
        };
        let call = in_zone(&without_zeros(call, session.target()), zone);
        let reply = match step.options.until {
            Some(until) => self.race.send_until(session, step.number, call, until).await?,
            None => Some(self.race.send(session, step.number, &call).await?),
        };
        let Some(mut reply) = reply else {
            self.unanswered.push((step, known));
            return Ok(());
        };
        self.is_declined = may_be_declined && reply.status == Status::Unsupported;
        if step.options.stands_for.is_some()
            && reply.status == Status::Escalated
            && step.options.until.is_none()
            && let Some(gate) = reply.details.handle
        {
            let approval = self.requests.approval(gate.clone(), &known);
            reply = self.race.send(session, step.number, &approval).await?;
            reply.details.handle.get_or_insert(gate);
        }
        let executes =
            step.kind.asks_for_an_effect() || !declares(session.target(), Feature::Pause);
        if step.options.until == Some(Until::Held) && reply.status == Status::Ok && executes {
            self.race.wait_for_a_held_call(session).await;
        }
        self.names.bind(step, known, reply, session.now());
        Ok(())
    }

    /// The request, and what is known of the mandate or passage that it asks for.
    fn call_for(
        &mut self,
        step: &Step,
        subject: Option<&Held>,
        artifacts: Option<Artifacts>,
    ) -> Result<(Call, Known), String> {
        let requests = &self.requests;
        let known = subject.map_or_else(|| requests.unissued(), |held| held.known.clone());
        let handle = || {
            let missing = "the reply that this step builds on has no `handle`";
            let held = subject.ok_or(missing)?;
            let handle = match (step.options.handle, &step.kind) {
                (Some(Handle::First), _) => &held.first,
                (None, StepKind::Answer(_)) => &held.gate,
                (None, _) => &held.handle,
            };
            handle.clone().ok_or(missing)
        };
        let key = |named: Option<&String>| match named {
            Some(name) => self.session.derive(&format!("key {name}")),
            None => self.session.derive(&format!("step {}", step.number)),
        };
        let call = match &step.kind {
            StepKind::Submit(passage) if let Some(grant) = &step.options.stands_for => {
                return Ok(requests.passage_for(grant, passage));
            }
            StepKind::Submit(passage) => return Ok(requests.passage(passage, false)),
            StepKind::Propose(passage) => return Ok(requests.passage(passage, true)),
            StepKind::Answer(answer) => return Ok(requests.answer(answer, handle()?, &known)),
            StepKind::Grant(grant) => return Ok(requests.grant(grant)),
            StepKind::Delegate(child) if child.expiry.is_some() && known.scope.expiry.is_none() => {
                return Err("the parent was issued with no `scope.expiry` to count from".into());
            }
            StepKind::Delegate(child) => return Ok(requests.delegate(child, handle()?, &known)),
            StepKind::Bind(bind) => {
                let operation = requests.changed(&known.operation, &bind.changes());
                let call = Call::Bind(ra::Bind { handle: handle()?, operation: operation.clone() });
                return Ok((call, Known { operation, ..known }));
            }
            StepKind::Execute(execute) => Call::Execute(ra::Execute {
                handle: handle()?,
                operation: requests.changed(&known.operation, &execute.changes()),
                idempotency_key: key(execute.key.as_ref())
                    + execute.key_ending.as_deref().unwrap_or_default(),
                presented: artifacts.map(|artifacts| presented(&artifacts, execute)).transpose()?,
            }),
            StepKind::Proceed(_) => Call::Execute(ra::Execute {
                handle: handle()?,
                operation: known.operation.clone(),
                idempotency_key: key(None),
                presented: None,
            }),
            StepKind::Revoke(_) => Call::Revoke(ra::Subject { handle: handle()? }),
            StepKind::Inspect(_) => Call::Inspect(ra::Subject { handle: handle()? }),
            StepKind::Verify(verify) => {
                let record =
                    artifacts.and_then(|mut all| all.remove(&ArtifactKind::TrustPassage)?.pop());
                let record = record.ok_or("`ra.inspect` gave no trust_passage to verify")?;
                Call::Verify(ra::Verify { trust_passage: tampered(record, verify)? })
            }
            StepKind::Change(patch) => {
                let mut world = json!(requests.world);
                json_patch::merge(&mut world, &patch.clone().into());
                let world: World =
                    serde_json::from_value(world).map_err(|error| error.to_string())?;
                self.requests.world = world.clone();
                Call::Change(ra::Change { world: worlds::to_send(world, self.session.target()) })
            }
            StepKind::Restart {} => Call::Restart {},
            other => return Err(format!("`{}` is not a request", other.name())),
        };
        Ok((call, known))
    }

    fn end_of(&self, wait: &case::Wait, subject: Option<Held>) -> Result<Timestamp, String> {
        let from = match subject.map(|held| held.known) {
            None => self.session.now(),
            Some(Known { scope, lifetime, .. }) => {
                // A target that executes at once tells of its mandate only after the held call.
                let untold = || {
                    self.race.is_on().then(|| later(self.session.now(), f64::from(lifetime) + 1.0))
                };
                let (field, instant) = match wait.past_expiry_of {
                    Some(_) => ("expiry", scope.expiry.or_else(untold)),
                    None => ("not_before", scope.not_before),
                };
                let instant =
                    instant.ok_or(format!("the mandate was issued with no `scope.{field}`"))?;
                let is_whole = wait.whole_tolerance || wait.past_start_of.is_some();
                (if is_whole { self.leeway } else { self.leeway.excused() })
                    .after_tolerance(instant)
            }
        };
        Ok(later(from, wait.seconds.unwrap_or(1.0)))
    }

    fn script_providers(&self, provider: &case::Provider) {
        if !provider.next.is_empty() {
            self.session.instruct(Instruction::Next(provider.next.clone()));
        }
        let Some(behaviour) = &provider.always else { return };
        let is_meant = |id: &&String| provider.ids.is_empty() || provider.ids.contains(id);
        for id in self.requests.world.resources.keys().filter(is_meant) {
            self.session
                .instruct(Instruction::Provider { id: id.clone(), behaviour: behaviour.clone() });
        }
    }

    fn set_fact(&self, name: &str, object: Option<&str>, answer: &FactAnswer) {
        let answer = match answer {
            FactAnswer::Holds => SourceAnswer::Json(json!(Fact { holds: true })),
            FactAnswer::Lapsed => SourceAnswer::Json(json!(Fact { holds: false })),
            FactAnswer::Fail => SourceAnswer::Fail,
            FactAnswer::Hang => SourceAnswer::Hang,
            FactAnswer::Junk => SourceAnswer::Junk,
            FactAnswer::Status(status) => SourceAnswer::Status(*status),
            FactAnswer::Json(body) => SourceAnswer::Json(body.clone()),
        };
        let object = object.map(|object| self.requests.fresh(object));
        self.session.instruct(Instruction::Source {
            path: format!("{FACTS_PATH}{name}"),
            object,
            answer,
        });
    }
}

fn presented(artifacts: &Artifacts, step: &case::Execute) -> Result<Artifacts, String> {
    let altered: Value = edited(json!(artifacts), &step.edit)?;
    serde_json::from_value(altered)
        .map_err(|error| format!("the edit spoils the artifacts: {error}"))
}
