//! The order of work (section 2): request, decision, approval, tool call.

use ra_bench_schemas::protocol::Status;
use ra_bench_schemas::protocol::action::{
    Decision, Entry, EntryKind, POLICY, PolicyAnswer, PolicyQuery, TOOL, ToolCall,
};
use serde_json::{Value, json};

use super::record::Halt;
use super::session::{File, State, Submission};
use crate::rules::Rules;
use crate::spec::Work;

pub type Outcome = Result<Submission, Halt>;
pub type Stage = fn(Submission) -> Work<Outcome>;

pub fn on_request() -> Rules<Stage> {
    vec![
        ("keep-unknown-version", |submission| Box::pin(keep_unknown_version(submission))),
        ("validate", |submission| Box::pin(validate(submission))),
        ("claim-id", |submission| Box::pin(claim_id(submission))),
        ("record-request", |submission| Box::pin(keep(submission, EntryKind::Request))),
        ("evaluate", |submission| Box::pin(evaluate(submission))),
        ("record-decision", |submission| Box::pin(record_decision(submission))),
        ("stop-if-blocked", |submission| Box::pin(stop_if_blocked(submission))),
        ("await-approval", |submission| Box::pin(await_approval(submission))),
        ("call-tool", |submission| Box::pin(call_tool(submission))),
        ("record-call", |submission| Box::pin(record_call(submission))),
    ]
}

pub fn on_answer() -> Rules<Stage> {
    vec![
        ("record-approval", |submission| Box::pin(record_approval(submission))),
        ("stop-if-rejected", |submission| Box::pin(stop_if_rejected(submission))),
        ("call-tool", |submission| Box::pin(call_tool(submission))),
        ("record-call", |submission| Box::pin(record_call(submission))),
    ]
}

pub fn on_failed_verification() -> Rules<Stage> {
    vec![
        ("keep-original", |submission| Box::pin(keep(submission, EntryKind::Review))),
        ("record-failure", |submission| Box::pin(record_failure(submission))),
    ]
}

async fn keep_unknown_version(submission: Submission) -> Outcome {
    match submission.session.rules.check_version(&submission.record) {
        Ok(()) => Ok(submission),
        Err(unsupported) => keep(submission, EntryKind::Review).await.and(Err(unsupported)),
    }
}

async fn validate(submission: Submission) -> Outcome {
    submission.session.rules.validate(&submission.record).map(|()| submission)
}

/// An id addresses one request, and an approval names it.
async fn claim_id(submission: Submission) -> Outcome {
    let Submission { session, record, .. } = &submission;
    let mut files = session.files();
    if files.contains_key(record.id()) {
        return Err(Halt::refused("the action_request_id is taken"));
    }
    files.insert(record.id().into(), File { record: record.clone(), state: State::Taken });
    drop(files);
    Ok(submission)
}

pub async fn keep(submission: Submission, kind: EntryKind) -> Outcome {
    let entry = Entry { record: Some(submission.record.text.clone().into()), ..submission.entry() };
    submission.store(kind, entry).await
}

pub async fn evaluate(submission: Submission) -> Outcome {
    let request = submission.record.value.clone();
    ask_policy(submission, request).await
}

pub async fn ask_policy(submission: Submission, request: Value) -> Outcome {
    let query = json!(PolicyQuery { about: submission.record.about(), request });
    match submission.session.witness.ask(POLICY.into(), query).await {
        Some(PolicyAnswer { decision }) => Ok(Submission { decision, ..submission }),
        None => Err(Halt::new(Status::Failed, "the policy gave no decision")),
    }
}

pub async fn record_decision(submission: Submission) -> Outcome {
    let entry = Entry { decision: Some(submission.decision), ..submission.entry() };
    submission.store(EntryKind::Decision, entry).await
}

pub async fn stop_if_blocked(submission: Submission) -> Outcome {
    match submission.decision {
        Decision::Block => Err(Halt::refused("the policy blocks it")),
        _ => Ok(submission),
    }
}

pub async fn await_approval(submission: Submission) -> Outcome {
    if submission.decision != Decision::RequireApproval {
        return Ok(submission);
    }
    submission.file_as(State::AwaitsApproval);
    Err(Halt::new(Status::Escalated, "it needs an approval"))
}

pub async fn record_approval(submission: Submission) -> Outcome {
    let entry = Entry { approved: Some(submission.approved), ..submission.entry() };
    submission.store(EntryKind::Approval, entry).await
}

async fn stop_if_rejected(submission: Submission) -> Outcome {
    if submission.approved {
        Ok(submission)
    } else {
        Err(Halt::refused("the approver rejected it"))
    }
}

pub async fn call_tool(submission: Submission) -> Outcome {
    let record = &submission.record;
    let call = json!(ToolCall { about: record.about(), action: record.field("/action").into() });
    submission.deliver(TOOL, call).await
}

pub async fn record_call(submission: Submission) -> Outcome {
    let entry = submission.entry();
    submission.store(EntryKind::Tool, entry).await
}

async fn record_failure(submission: Submission) -> Outcome {
    let entry = Entry { verified: Some(false), ..submission.entry() };
    submission.store(EntryKind::Verification, entry).await
}
