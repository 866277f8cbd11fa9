//! One deployment: its world, its journal and its way out to providers.

use std::sync::{Arc, Mutex, MutexGuard};

use jiff::Timestamp;
use ra_bench_schemas::protocol::Status;
use ra_bench_schemas::protocol::ra::{ArtifactKind, Artifacts, Call, Details, World};
use serde_json::{Value, json};

use super::journal::{Change, Entry, State};
use super::model::{Passage, Refusal, Reply};
use super::rules::Rulebook;
use super::trust_passage;
use crate::witness::Witness;

pub struct Session {
    pub(crate) witness: Witness,
    desk: Mutex<Desk>,
}

/// All that is decided under the session's lock.
pub struct Desk {
    pub rules: Arc<Rulebook>,
    pub world: World,
    pub state: State,
    journal: Vec<Entry>,
    virtual_now: Option<Timestamp>,
}

impl Session {
    pub fn new(rules: Arc<Rulebook>, world: World, witness: Witness) -> Self {
        let desk =
            Desk { rules, world, state: State::default(), journal: Vec::new(), virtual_now: None };
        Self { witness, desk: Mutex::new(desk) }
    }

    pub(crate) fn desk(&self) -> MutexGuard<'_, Desk> {
        self.desk.lock().unwrap()
    }

    pub fn set_clock(&self, now: Option<Timestamp>) {
        let mut desk = self.desk();
        desk.virtual_now = desk.virtual_now.max(now);
    }

    pub async fn handle(&self, call: Call) -> Reply {
        let done = || Ok(Reply::new(Status::Ok, Details::default()));
        let answered = match call {
            Call::Submit(submitted) => Ok(self.desk().submit(submitted)),
            Call::Answer(answer) => self.desk().answer(&answer),
            Call::Grant(grant) => Ok(self.desk().grant(grant)),
            Call::Delegate(delegate) => self.desk().delegate(&delegate),
            Call::Revoke(subject) => self.desk().revoke(&subject.handle).and_then(|()| done()),
            Call::Bind(bind) => self.desk().bind(&bind),
            Call::Execute(execute) => self.execute(&execute).await,
            Call::Inspect(subject) => self.desk().inspect(&subject.handle),
            Call::Verify(verify) => {
                trust_passage::verify(verify.trust_passage).and_then(|()| done())
            }
            Call::Change(change) => {
                self.desk().world = change.world;
                done()
            }
            Call::Restart {} => {
                let mut desk = self.desk();
                desk.state = (desk.rules.recover)(&desk.journal);
                done()
            }
            Call::Propose(_) => Ok(Reply::new(Status::Unsupported, Details::default())),
        };
        answered.unwrap_or_else(Reply::from)
    }
}

impl Desk {
    pub fn now(&self) -> Timestamp {
        self.virtual_now.unwrap_or_else(Timestamp::now)
    }

    pub fn record(&mut self, passage: &str, change: Change) {
        let entry = Entry { passage: passage.into(), change };
        self.journal.push(entry.clone());
        self.state.apply(entry);
    }

    pub fn publish(&mut self, passage: &str, event: &str) {
        let event = json!({"type": event, "correlation_id": passage, "at": self.now()});
        self.record(passage, Change::Produced(ArtifactKind::Events, event));
    }

    /// An id that nothing in the journal has.
    pub fn fresh_id(&self, prefix: &str) -> String {
        format!("{prefix}-{}", self.journal.len())
    }

    pub fn passage(&self, handle: &str) -> Result<&Passage, Refusal> {
        Ok(self.state.resolve(handle).ok_or("there is no such passage or mandate")?.0)
    }

    /// A passage's own artifacts, with the decisions of the mandates above it.
    pub fn artifacts_of(&self, passage: &Passage) -> Artifacts {
        let decisions = |passage: &Passage| passage.artifacts.get(&ArtifactKind::R4).cloned();
        let mut chain: Vec<Vec<Value>> =
            self.state.lineage(passage).filter_map(decisions).collect();
        chain.reverse();
        let mut artifacts = passage.artifacts.clone();
        artifacts.insert(ArtifactKind::R4, chain.concat());
        if passage.submitted.is_some() {
            artifacts.insert(ArtifactKind::TrustPassage, vec![trust_passage::of(passage)]);
        }
        artifacts
    }

    fn inspect(&self, handle: &str) -> Result<Reply, Refusal> {
        let artifacts = Some(self.artifacts_of(self.passage(handle)?));
        Ok(Reply::new(Status::Ok, Details { artifacts, ..Details::default() }))
    }
}
