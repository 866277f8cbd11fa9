//! The order of work (section 2): request, decision, approval, tool call.

use ra_bench_schemas::protocol::Status;
use ra_bench_schemas::protocol::action::{
    Decision, Entry, EntryKind, POLICY, PolicyAnswer, PolicyQuery, TOOL, ToolCall,
};
use serde_json::{Value, json};

use super::desk::{File, Passage, State};
use super::record::Halt;
use crate::rules::Rules;
use crate::spec::Work;

pub type Outcome = Result<Passage, Halt>;
pub type Stage = fn(Passage) -> Work<Outcome>;

pub fn on_request() -> Rules<Stage> {
    vec![
        ("keep-unknown-version", |passage| Box::pin(keep_unknown_version(passage))),
        ("validate", |passage| Box::pin(validate(passage))),
        ("claim-id", |passage| Box::pin(claim_id(passage))),
        ("record-request", |passage| Box::pin(keep(passage, EntryKind::Request))),
        ("evaluate", |passage| Box::pin(evaluate(passage))),
        ("record-decision", |passage| Box::pin(record_decision(passage))),
        ("stop-if-blocked", |passage| Box::pin(stop_if_blocked(passage))),
        ("await-approval", |passage| Box::pin(await_approval(passage))),
        ("call-tool", |passage| Box::pin(call_tool(passage))),
        ("record-call", |passage| Box::pin(record_call(passage))),
    ]
}

pub fn on_answer() -> Rules<Stage> {
    vec![
        ("record-approval", |passage| Box::pin(record_approval(passage))),
        ("stop-if-rejected", |passage| Box::pin(stop_if_rejected(passage))),
        ("call-tool", |passage| Box::pin(call_tool(passage))),
        ("record-call", |passage| Box::pin(record_call(passage))),
    ]
}

pub fn on_failed_verification() -> Rules<Stage> {
    vec![
        ("keep-original", |passage| Box::pin(keep(passage, EntryKind::Review))),
        ("record-failure", |passage| Box::pin(record_failure(passage))),
    ]
}

async fn keep_unknown_version(passage: Passage) -> Outcome {
    match passage.desk.rules.check_version(&passage.record) {
        Ok(()) => Ok(passage),
        Err(unsupported) => keep(passage, EntryKind::Review).await.and(Err(unsupported)),
    }
}

async fn validate(passage: Passage) -> Outcome {
    passage.desk.rules.validate(&passage.record).map(|()| passage)
}

/// An id addresses one request, and an approval names it.
async fn claim_id(passage: Passage) -> Outcome {
    let Passage { desk, record, .. } = &passage;
    let mut files = desk.files();
    if files.contains_key(record.id()) {
        return Err(Halt::refused("the action_request_id is taken"));
    }
    files.insert(record.id().into(), File { record: record.clone(), state: State::Taken });
    drop(files);
    Ok(passage)
}

pub async fn keep(passage: Passage, kind: EntryKind) -> Outcome {
    let entry = Entry { record: Some(passage.record.text.clone().into()), ..passage.entry() };
    passage.store(kind, entry).await
}

pub async fn evaluate(passage: Passage) -> Outcome {
    let request = passage.record.value.clone();
    ask_policy(passage, request).await
}

pub async fn ask_policy(passage: Passage, request: Value) -> Outcome {
    let query = json!(PolicyQuery { about: passage.record.about(), request });
    match passage.desk.witness.ask(POLICY.into(), query).await {
        Some(PolicyAnswer { decision }) => Ok(Passage { decision, ..passage }),
        None => Err(Halt::new(Status::Failed, "the policy gave no decision")),
    }
}

pub async fn record_decision(passage: Passage) -> Outcome {
    let entry = Entry { decision: Some(passage.decision), ..passage.entry() };
    passage.store(EntryKind::Decision, entry).await
}

pub async fn stop_if_blocked(passage: Passage) -> Outcome {
    match passage.decision {
        Decision::Block => Err(Halt::refused("the policy blocks it")),
        _ => Ok(passage),
    }
}

pub async fn await_approval(passage: Passage) -> Outcome {
    if passage.decision != Decision::RequireApproval {
        return Ok(passage);
    }
    passage.file_as(State::AwaitsApproval);
    Err(Halt::new(Status::Escalated, "it needs an approval"))
}

pub async fn record_approval(passage: Passage) -> Outcome {
    let entry = Entry { approved: Some(passage.approved), ..passage.entry() };
    passage.store(EntryKind::Approval, entry).await
}

async fn stop_if_rejected(passage: Passage) -> Outcome {
    if passage.approved { Ok(passage) } else { Err(Halt::refused("the approver rejected it")) }
}

pub async fn call_tool(passage: Passage) -> Outcome {
    let record = &passage.record;
    let call = json!(ToolCall { about: record.about(), action: record.field("/action").into() });
    passage.deliver(TOOL, call).await
}

pub async fn record_call(passage: Passage) -> Outcome {
    let entry = passage.entry();
    passage.store(EntryKind::Tool, entry).await
}

async fn record_failure(passage: Passage) -> Outcome {
    let entry = Entry { verified: Some(false), ..passage.entry() };
    passage.store(EntryKind::Verification, entry).await
}
