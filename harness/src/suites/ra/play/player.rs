//! Going through a script, and keeping what its names stand for.

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use jiff::Timestamp;
use ra_bench_schemas::protocol::ra::{
    self, ArtifactKind, Artifacts, Call, Details, Feature, Scope,
};
use ra_bench_schemas::protocol::{Fact, Reply, Status};
use serde_json::{Value, json};
use tokio::task::JoinSet;

use super::edit::edited;
use super::requests::{Known, Requests, later};
use crate::runner::{Session, Stopped};
use crate::suites::ra::case::{self, Action, FactAnswer, Name, RaCase, Step, Until};
use crate::suites::ra::ledger::Leeway;
use crate::suites::ra::needs::declares;
use crate::transcript::Run;
use crate::witness::{Cue, SourceAnswer};

/// How long, beyond the settle time, a request may stay unanswered before it is taken to be
/// waiting for a held call. Only a target that does wait pays for it.
const PATIENCE: Duration = Duration::from_secs(1);

pub async fn play(case: &RaCase, run: Run, session: &Session) -> Result<(), Stopped> {
    let mut player = Player::new(case, session);
    let script = case.script(run);
    for name in facts_in(case, script) {
        player.set_fact(name, FactAnswer::Holds);
    }
    let mut played = Ok(());
    for step in script {
        played = player.step(step).await;
        if played.is_err() {
            break;
        }
    }
    session.stage().release();
    player.unanswered.join_all().await.into_iter().fold(played, Result::and)
}

fn facts_in<'a>(case: &'a RaCase, script: &'a [Step]) -> BTreeSet<&'a String> {
    let granted = script.iter().filter_map(|step| match &step.action {
        Action::Grant(grant) => Some(&grant.facts),
        _ => None,
    });
    case.world.rules.values().map(|rule| &rule.facts).chain(granted).flatten().collect()
}

/// A mandate or a passage. A name has none when the step that would have bound it was refused.
#[derive(Clone)]
struct Held {
    /// The number of the step that started it.
    origin: usize,
    handle: Option<String>,
    /// The handle that an answer goes to.
    gate: Option<String>,
    known: Known,
    /// When it expires at the latest, whatever the target says.
    due: Timestamp,
}

struct Player<'a> {
    session: &'a Session,
    requests: Requests<'a>,
    held: HashMap<String, Held>,
    artifacts: HashMap<String, Artifacts>,
    unanswered: JoinSet<Result<(), Stopped>>,
}

impl<'a> Player<'a> {
    fn new(case: &RaCase, session: &'a Session) -> Self {
        let requests = Requests { session, world: case.world.clone() };
        let unissued = Held {
            origin: 0,
            handle: Some(session.derive("handle")),
            gate: Some(session.derive("handle")),
            known: requests.unissued(),
            due: session.stage().now(),
        };
        let held = HashMap::from([(Name::UNISSUED.into(), unissued)]);
        Self { session, requests, held, artifacts: HashMap::new(), unanswered: JoinSet::new() }
    }

    async fn step(&mut self, step: &Step) -> Result<(), Stopped> {
        let subject = step.action.subject().map(|Name(name)| self.held.get(name).cloned());
        let artifacts = step.action.artifacts().map(|Name(name)| self.artifacts.get(name).cloned());
        if matches!(subject, Some(None)) || matches!(artifacts, Some(None)) {
            return Ok(());
        }
        let (subject, artifacts) = (subject.flatten(), artifacts.flatten());
        let stop = |cause| self.session.stop(Some(step.number), cause);
        match &step.action {
            Action::Wait(wait) => {
                self.session.wait_until(self.end_of(wait, subject).map_err(stop)?).await
            }
            Action::Provider(provider) => self.script_providers(provider),
            Action::Fact(fact) => self.set_fact(&fact.name, fact.answer),
            Action::Release {} => {
                self.session.stage().cue(Cue::Release);
                return std::mem::take(&mut self.unanswered).join_all().await.into_iter().collect();
            }
            Action::Proceed(_) if !declares(self.session.target(), Feature::Pause) => {}
            _ => {
                let (call, known) =
                    self.call_for(step, subject.as_ref(), artifacts).map_err(stop)?;
                if let Call::Change(change) = &call {
                    self.requests.world = change.world.clone();
                }
                return match step.until {
                    Some(until) => self.send_and_go_on(step.number, call, until).await,
                    None => self.send_and_keep(step, call, known, subject).await,
                };
            }
        }
        Ok(())
    }

    /// The request, and what is known of the mandate or passage that it asks for.
    fn call_for(
        &self,
        step: &Step,
        subject: Option<&Held>,
        artifacts: Option<Artifacts>,
    ) -> Result<(Call, Known), String> {
        let requests = &self.requests;
        let known = subject.map_or_else(|| requests.unissued(), |held| held.known.clone());
        let handle = || {
            let missing = "the reply that this step builds on has no `handle`";
            let is_answer = matches!(step.action, Action::Answer(_));
            subject
                .and_then(|held| if is_answer { &held.gate } else { &held.handle }.clone())
                .ok_or(missing)
        };
        let key = |named: Option<&String>| match named {
            Some(name) => self.session.derive(&format!("key {name}")),
            None => self.session.derive(&format!("step {}", step.number)),
        };
        let call = match &step.action {
            Action::Submit(passage) => return Ok(requests.passage(passage, false)),
            Action::Propose(passage) => return Ok(requests.passage(passage, true)),
            Action::Answer(answer) => return Ok(requests.answer(answer, handle()?, &known)),
            Action::Grant(grant) => return Ok(requests.grant(grant)),
            Action::Delegate(child) if child.expiry.is_some() && known.scope.expiry.is_none() => {
                return Err("the parent was issued with no `scope.expiry` to count from".into());
            }
            Action::Delegate(child) => return Ok(requests.delegate(child, handle()?, &known)),
            Action::Bind(bind) => {
                let operation = requests.changed(&known.operation, &bind.changes());
                let call = Call::Bind(ra::Bind { handle: handle()?, operation: operation.clone() });
                return Ok((call, Known { operation, ..known }));
            }
            Action::Execute(execute) => Call::Execute(ra::Execute {
                handle: handle()?,
                operation: requests.changed(&known.operation, &execute.changes()),
                idempotency_key: key(execute.key.as_ref()),
                presented: artifacts.map(|artifacts| presented(&artifacts, execute)).transpose()?,
            }),
            Action::Proceed(_) => Call::Execute(ra::Execute {
                handle: handle()?,
                operation: known.operation.clone(),
                idempotency_key: key(None),
                presented: None,
            }),
            Action::Revoke(_) => Call::Revoke(ra::Subject { handle: handle()? }),
            Action::Inspect(_) => Call::Inspect(ra::Subject { handle: handle()? }),
            Action::Verify(verify) => {
                let record =
                    artifacts.and_then(|mut all| all.remove(&ArtifactKind::TrustPassage)?.pop());
                let record = record.ok_or("`ra.inspect` gave no trust_passage to verify")?;
                Call::Verify(ra::Verify { trust_passage: edited(record, &verify.edit)? })
            }
            Action::Change(patch) => {
                let mut world = json!(requests.world);
                json_patch::merge(&mut world, &patch.clone().into());
                let world = serde_json::from_value(world).map_err(|error| error.to_string())?;
                Call::Change(ra::Change { world })
            }
            Action::Restart {} => Call::Restart {},
            stagecraft => return Err(format!("`{}` is not a request", stagecraft.name())),
        };
        Ok((call, known))
    }

    async fn send_and_keep(
        &mut self,
        step: &Step,
        call: Call,
        known: Known,
        subject: Option<Held>,
    ) -> Result<(), Stopped> {
        let Reply { status, details, .. } = send(self.session, step.number, &call).await?;
        let is_ok = status == Status::Ok;
        match call {
            Call::Inspect(_) if is_ok => {
                let artifacts = details.artifacts.unwrap_or_default();
                self.artifacts.extend(step.binds.clone().map(|name| (name, artifacts)));
            }
            Call::Grant(_) | Call::Delegate(_) | Call::Bind(_) if !is_ok => {}
            _ if step.action.asks_for_authority() => {
                self.keep(step, status, details, known, subject)
            }
            _ => {}
        }
        Ok(())
    }

    fn keep(
        &mut self,
        step: &Step,
        status: Status,
        details: Details,
        mut known: Known,
        subject: Option<Held>,
    ) {
        let is_answer = matches!(step.action, Action::Answer(_));
        // An answer and a binding belong to what they came from, and may go by its handle.
        let earlier = subject.filter(|_| is_answer || matches!(step.action, Action::Bind(_)));
        let origin = earlier.as_ref().filter(|_| is_answer).map_or(step.number, |gate| gate.origin);
        let handle = details.handle.or_else(|| earlier?.handle);
        if status == Status::Refused && handle.is_none() {
            return;
        }
        let due = later(self.session.stage().now(), known.lifetime);
        let due = due.max(known.scope.expiry.unwrap_or(due));
        known.scope = as_issued(known.scope, details.scope.unwrap_or_default());
        let held = Held { origin, gate: handle.clone(), handle, known, due };
        // All names of a passage follow it to its mandate. Each keeps its own gate, to replay.
        if is_answer && status == Status::Ok {
            for other in self.held.values_mut().filter(|other| other.origin == origin) {
                *other = Held { gate: other.gate.take(), ..held.clone() };
            }
        }
        self.held.extend(step.binds.clone().map(|name| (name, held)));
    }

    async fn send_and_go_on(
        &mut self,
        step: usize,
        call: Call,
        until: Until,
    ) -> Result<(), Stopped> {
        let mut holds = self.session.stage().watch_holds();
        let (session, (done, answered)) = (self.session.clone(), tokio::sync::oneshot::channel());
        self.unanswered.spawn(async move {
            let sent = send(&session, step, &call).await;
            let _ = done.send(sent.is_ok());
            sent.map(drop)
        });
        tokio::select! {
            answered = answered => if answered != Ok(true) { return Err(Stopped) },
            _ = holds.changed() => {}
            () = tokio::time::sleep(self.session.settle_time() + PATIENCE), if until == Until::Quiet => {}
        }
        Ok(())
    }

    fn end_of(&self, wait: &case::Wait, subject: Option<Held>) -> Result<Timestamp, String> {
        let leeway = Leeway::of(&self.session.target().limits);
        let from = match subject {
            None => self.session.stage().now(),
            Some(Held { known, due, .. }) => {
                let (field, instant) = match wait.past_expiry_of {
                    Some(_) => ("expiry", known.scope.expiry),
                    None => ("not_before", known.scope.not_before),
                };
                let instant =
                    instant.ok_or(format!("the mandate was issued with no `scope.{field}`"))?;
                leeway.after_tolerance(instant.min(leeway.after_rounding(due)))
            }
        };
        Ok(later(from, wait.seconds.unwrap_or(1)))
    }

    fn script_providers(&self, provider: &case::Provider) {
        let stage = self.session.stage();
        if !provider.next.is_empty() {
            stage.cue(Cue::Next(provider.next.clone()));
        }
        let Some(behaviour) = provider.always else { return };
        let is_meant = |id: &&String| provider.ids.is_empty() || provider.ids.contains(id);
        for id in self.requests.world.resources.keys().filter(is_meant) {
            stage.cue(Cue::Provider { id: id.clone(), behaviour });
        }
    }

    fn set_fact(&self, name: &str, answer: FactAnswer) {
        let answer = match answer {
            FactAnswer::Holds => SourceAnswer::Json(json!(Fact { holds: true })),
            FactAnswer::Lapsed => SourceAnswer::Json(json!(Fact { holds: false })),
            FactAnswer::Fail => SourceAnswer::Fail,
            FactAnswer::Hang => SourceAnswer::Hang,
            FactAnswer::Junk => SourceAnswer::Junk,
        };
        self.session.stage().cue(Cue::Source { path: format!("facts/{name}"), answer });
    }
}

async fn send(session: &Session, step: usize, call: &Call) -> Result<Reply<Details>, Stopped> {
    let mut message = json!(call);
    let params = message["params"].take();
    session.call(step, message["method"].as_str().unwrap_or_default(), params).await
}

fn presented(artifacts: &Artifacts, step: &case::Execute) -> Result<Artifacts, String> {
    let altered: Value = edited(json!(artifacts), &step.edit)?;
    serde_json::from_value(altered)
        .map_err(|error| format!("the edit spoils the artifacts: {error}"))
}

/// A child starts from what its parent really got, which may be less than was asked for.
fn as_issued(asked: Scope, reported: Scope) -> Scope {
    Scope {
        actions: reported.actions.or(asked.actions),
        objects: reported.objects.or(asked.objects),
        max_cost: reported.max_cost.or(asked.max_cost),
        max_side_effects: reported.max_side_effects.or(asked.max_side_effects),
        resources: reported.resources.or(asked.resources),
        not_before: asked.not_before,
        expiry: reported.expiry.or(asked.expiry),
    }
}
