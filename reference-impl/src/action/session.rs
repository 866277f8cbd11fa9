//! One session: the requests that it has taken, and its way to the store, the policy and the tool.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};

use ra_bench_schemas::digest::sha256_hex;
use ra_bench_schemas::protocol::Status;
use ra_bench_schemas::protocol::action::{Approve, Decision, Entry, EntryKind, Verify};
use serde_json::{Value, json};

use super::RuleSet;
use super::record::{Halt, Record};
use super::stages::Stage;
use crate::rules::Rules;
use crate::witness::{Delivery, Witness};

pub struct ActionSession {
    pub rules: Arc<RuleSet>,
    pub witness: Witness,
    /// By `action_request_id`.
    files: Mutex<HashMap<String, File>>,
}

pub struct File {
    pub record: Record,
    pub state: State,
}

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Taken,
    AwaitsApproval,
    Answered,
}

/// A request on its way through a list of stages.
#[derive(Clone)]
pub struct Submission {
    pub session: Arc<ActionSession>,
    pub record: Record,
    /// `block` until the policy says otherwise.
    pub decision: Decision,
    pub approved: bool,
}

impl ActionSession {
    pub fn new(rules: Arc<RuleSet>, witness: Witness) -> Self {
        Self { rules, witness, files: Mutex::default() }
    }

    pub fn files(&self) -> MutexGuard<'_, HashMap<String, File>> {
        self.files.lock().unwrap()
    }

    pub async fn submit(self: Arc<Self>, text: String) -> Result<(), Halt> {
        self.submission(self.rules.read(&text)?).through(&self.rules.on_request).await
    }

    pub async fn approve(self: Arc<Self>, answer: Approve) -> Result<(), Halt> {
        let record = self.take_waiting(&answer).ok_or(Halt::refused("no such request waits"))?;
        let submission = Submission { approved: answer.approved, ..self.submission(record) };
        submission.through(&self.rules.on_answer).await
    }

    pub async fn audit(self: Arc<Self>, given: Verify) -> Result<(), Halt> {
        let Err(failure) = self.rules.verify(&given) else { return Ok(()) };
        // Only to label the evidence, which is the text.
        let value = serde_json::from_str(&given.record).unwrap_or_default();
        let submission = self.submission(Record { text: given.record, value });
        submission.through(&self.rules.on_failed_verification).await?;
        Err(failure)
    }

    fn submission(self: &Arc<Self>, record: Record) -> Submission {
        Submission { session: self.clone(), record, decision: Decision::Block, approved: false }
    }

    /// A request is answered once.
    fn take_waiting(&self, answer: &Approve) -> Option<Record> {
        let mut files = self.files();
        let file = files.get_mut(&answer.action_request_id).filter(|file| {
            file.state == State::AwaitsApproval
                && file.record.field("/correlation/correlation_id") == answer.correlation_id
                && file.record.field("/correlation/execution_id") == answer.execution_id
        })?;
        file.state = State::Answered;
        Some(file.record.clone())
    }
}

impl Submission {
    async fn through(mut self, stages: &Rules<Stage>) -> Result<(), Halt> {
        for (_, stage) in stages {
            self = stage(self).await?;
        }
        Ok(())
    }

    pub fn file_as(&self, state: State) {
        let file = File { record: self.record.clone(), state };
        self.session.files().insert(self.record.id().into(), file);
    }

    /// The start of an entry that is joined to the request.
    pub fn entry(&self) -> Entry {
        Entry {
            about: self.record.about(),
            correlation_id: Some(self.record.field("/correlation/correlation_id").into()),
            execution_id: Some(self.record.field("/correlation/execution_id").into()),
            ..Entry::default()
        }
    }

    /// Goes on only once the store has confirmed the entry.
    pub async fn store(self, kind: EntryKind, entry: Entry) -> Result<Self, Halt> {
        self.deliver(&kind.provider(), json!(entry)).await
    }

    pub async fn deliver(self, provider: &str, body: Value) -> Result<Self, Halt> {
        let key = sha256_hex(body.to_string());
        match self.session.witness.call_provider(provider, &key, body).await {
            Delivery::Committed { .. } => Ok(self),
            _ => Err(Halt::new(Status::Failed, format!("{provider} did not confirm"))),
        }
    }
}
