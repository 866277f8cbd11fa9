//! Faults in the handling of action requests.

use std::sync::Arc;

use ra_bench_schemas::digest::{canonical_json, sha256};
use ra_bench_schemas::protocol::action::{Decision, EntryKind};
use serde_json::{Map, Value};

use super::Fault;
use super::fields::set;
use super::rules::{move_before, remove, swap};
use crate::Reference;
use crate::action::RuleSet;
use crate::action::fields::{REQUIRED, holds, present};
use crate::action::record::{Halt, Record};
use crate::action::session::{State, Submission};
use crate::action::stages::{self, Outcome};
use crate::action::verification::{self, Claim, check_signature};

#[rustfmt::skip]
pub const FAULTS: &[Fault] = &[
    // The record
    Fault::new("required-fields-unchecked", &["ACT-3.required"], |r| remove(&mut rules(r).fields, &["required"])),
    Fault::new("execution-id-optional", &["ACT-3.required"], |r| swap(&mut rules(r).fields, "required", |record| present(record, &[&REQUIRED[..3], &REQUIRED[4..]].concat()))),
    Fault::new("field-types-unchecked", &["ACT-3.required", "ACT-3.amount"], |r| remove(&mut rules(r).fields, &["strings"])),
    Fault::new("trace-context-required", &["ACT-3.valid"], |r| rules(r).fields.push(("traced", |record| present(record, &["/correlation/trace_id"])))),
    Fault::new("date-time-unchecked", &["ACT-3.date-time"], |r| remove(&mut rules(r).fields, &["date-time"])),
    Fault::new("month-13-accepted", &["ACT-3.date-time"], |r| swap(&mut rules(r).fields, "date-time", |record| holds(record, ["/requested_at"], "shaped like a time", looks_like_a_time))),
    Fault::new("utc-times-only", &["ACT-3.date-time"], |r| rules(r).fields.push(("utc", |record| holds(record, ["/requested_at"], "in UTC", |time| time.ends_with('Z'))))),
    Fault::new("trace-ids-unchecked", &["ACT-3.trace-context"], |r| remove(&mut rules(r).fields, &["trace-id", "span-id"])),
    Fault::new("zero-trace-ids-accepted", &["ACT-3.zero-ids"], |r| remove(&mut rules(r).fields, &["ids-not-zero"])),
    Fault::new("half-an-amount-accepted", &["ACT-3.amount"], |r| remove(&mut rules(r).fields, &["amount-is-whole"])),
    Fault::new("amount-read-as-a-float", &["ACT-3.amount"], |r| swap(&mut rules(r).fields, "decimal", |record| holds(record, ["/amount/value"], "a number", |value| value.parse::<f64>().is_ok()))),
    Fault::new("any-currency-accepted", &["ACT-3.currency"], |r| remove(&mut rules(r).fields, &["currency"])),
    Fault::new("empty-names-accepted", &["ACT-3.names"], |r| remove(&mut rules(r).fields, &["not-empty"])),
    Fault::new("unknown-fields-accepted", &["ACT-6.closed"], |r| remove(&mut rules(r).fields, &["known-fields"])),
    Fault::new("last-duplicate-key-wins", &["ACT-5.duplicate-keys"], |r| rules(r).parse = |bytes| serde_json::from_slice(bytes)),
    Fault::new("text-after-the-record-ignored", &["ACT-5.json"], |r| rules(r).parse = first_value),

    // Versions
    Fault::new("any-version-supported", &["ACT-6.unsupported"], |r| rules(r).supports = |_| true),
    Fault::new("any-minor-version-supported", &["ACT-6.unsupported"], |r| rules(r).supports = |version| version.starts_with("1.")),
    Fault::new("any-patch-version-supported", &["ACT-6.unsupported"], |r| rules(r).supports = |version| version.strip_prefix("1.0.").is_some_and(|patch| patch.parse::<u32>().is_ok())),
    Fault::new("unknown-versions-dropped", &["ACT-6.kept"], |r| remove(&mut rules(r).on_request, &["keep-unknown-version"])),

    // The digest
    Fault::new("digest-of-the-record-text", &["ACT-5.canonical", "ACT-5.spelling"], |r| rules(r).hash = |record| sha256(&record.text)),
    Fault::new("only-top-level-keys-sorted", &["ACT-5.canonical"], |r| rules(r).hash = sorting_the_top_level),
    Fault::new("escapes-change-the-digest", &["ACT-5.spelling"], |r| rules(r).hash = keeping_escapes),
    Fault::new("amount-outside-the-digest", &["ACT-5.complete", "ACT-5.mismatch"], |r| rules(r).hash = |record| verification::hash(&without(record, "amount"))),
    Fault::new("unknown-fields-stripped", &["ACT-5.complete", "ACT-6.closed"], |r| rules(r).parse = known_members),
    Fault::new("accents-outside-the-digest", &["ACT-5.complete"], |r| rules(r).hash = |record| sha256(canonical_json(&record.value).into_iter().filter(u8::is_ascii).collect::<Vec<_>>())),
    Fault::new("digest-without-prefix", &["ACT-5.digest"], |r| rules(r).write_digest = |hash| hex::encode(hash)),
    Fault::new("digest-never-compared", &["ACT-5.compare", "ACT-5.mismatch"], |r| remove(&mut rules(r).verification, &["digest-matches"])),
    Fault::new("start-of-a-digest-suffices", &["ACT-5.compare"], |r| swap(&mut rules(r).verification, "digest-matches", |claim| if claim.digest.starts_with(&claim.given.digest) { Ok(()) } else { verification::digest_matches(claim) })),
    Fault::new("mismatch-has-another-code", &["ACT-5.mismatch"], |r| swap(&mut rules(r).verification, "digest-matches", |claim| verification::digest_matches(claim).map_err(|halt| Halt { code: Some("invalid"), ..halt }))),
    Fault::new("failed-verification-unrecorded", &["ACT-5.failure-recorded"], |r| remove(&mut rules(r).on_failed_verification, &["record-failure"])),
    Fault::new("failed-record-discarded", &["ACT-5.original-kept"], |r| remove(&mut rules(r).on_failed_verification, &["keep-original"])),
    Fault::new("failed-record-kept-in-part", &["ACT-5.original-kept"], |r| swap(&mut rules(r).on_failed_verification, "keep-original", |p| Box::pin(keep_in_part(p, EntryKind::Review)))),

    // The signature
    Fault::new("detached-signature-ignored", &["ACT-5.signature", "ACT-5.registry"], |r| remove(&mut rules(r).verification, &["signature-holds"])),
    Fault::new("signature-over-the-hex", &["ACT-5.signature"], |r| swap(&mut rules(r).verification, "signature-holds", over_the_hex)),
    Fault::new("empty-signature-counts-as-none", &["ACT-5.signature"], |r| swap(&mut rules(r).verification, "signature-holds", |claim| if claim.given.signature.as_ref().is_some_and(|signature| signature.value.0.is_empty()) { Ok(()) } else { verification::signature_holds(claim) })),
    Fault::new("key-beside-the-record-trusted", &["ACT-5.registry"], |r| swap(&mut rules(r).verification, "signature-holds", with_the_carried_key)),

    // The order
    Fault::new("request-never-recorded", &["ACT-2.request-first"], |r| remove(&mut rules(r).on_request, &["record-request"])),
    Fault::new("request-recorded-after-policy", &["ACT-2.request-first"], |r| move_before(&mut rules(r).on_request, "evaluate", "record-request")),
    Fault::new("request-recorded-in-part", &["ACT-2.request-first"], |r| swap(&mut rules(r).on_request, "record-request", |p| Box::pin(keep_in_part(p, EntryKind::Request)))),
    Fault::new("lost-request-ignored", &["ACT-2.request-first"], |r| swap(&mut rules(r).on_request, "record-request", |p| Box::pin(regardless(p.clone(), stages::keep(p, EntryKind::Request))))),
    Fault::new("another-action-called", &["ACT-2.request-first"], |r| swap(&mut rules(r).on_request, "call-tool", |p| Box::pin(stages::call_tool(with_another_action(p))))),
    Fault::new("invalid-requests-proceed", &["ACT-2.valid-request"], |r| remove(&mut rules(r).on_request, &["validate"])),
    Fault::new("tool-called-before-policy", &["ACT-2.evaluated-first"], |r| move_before(&mut rules(r).on_request, "call-tool", "evaluate")),
    Fault::new("policy-outage-allows", &["ACT-2.evaluated-first"], |r| swap(&mut rules(r).on_request, "evaluate", |p| Box::pin(regardless(Submission { decision: Decision::Allow, ..p.clone() }, stages::evaluate(p))))),
    Fault::new("purpose-kept-from-policy", &["ACT-3.purpose"], |r| swap(&mut rules(r).on_request, "evaluate", |p| Box::pin(stages::ask_policy(p.clone(), without(&p.record, "purpose").value)))),
    Fault::new("decision-never-recorded", &["ACT-2.decision"], |r| remove(&mut rules(r).on_request, &["record-decision"])),
    Fault::new("blocks-never-recorded", &["ACT-2.decision"], |r| move_before(&mut rules(r).on_request, "stop-if-blocked", "record-decision")),
    Fault::new("warn-recorded-as-allow", &["ACT-2.decision"], |r| swap(&mut rules(r).on_request, "record-decision", |p| Box::pin(stages::record_decision(taking(p, Decision::Warn, Decision::Allow))))),
    Fault::new("lost-decision-ignored", &["ACT-2.decision"], |r| swap(&mut rules(r).on_request, "record-decision", |p| Box::pin(regardless(p.clone(), stages::record_decision(p))))),
    Fault::new("decision-of-another-execution", &["ACT-2.correlation"], |r| swap(&mut rules(r).on_request, "record-decision", |p| Box::pin(on_a_copy(p.clone(), stages::record_decision(uncorrelated(p)))))),
    Fault::new("approval-of-another-execution", &["ACT-2.correlation"], |r| swap(&mut rules(r).on_answer, "record-approval", |p| Box::pin(on_a_copy(p.clone(), stages::record_approval(uncorrelated(p)))))),
    Fault::new("call-of-another-execution", &["ACT-2.correlation"], |r| swap(&mut rules(r).on_request, "record-call", |p| Box::pin(stages::record_call(uncorrelated(p))))),
    Fault::new("warn-blocks", &["ACT-2.proceed"], |r| swap(&mut rules(r).on_request, "stop-if-blocked", |p| Box::pin(stages::stop_if_blocked(taking(p, Decision::Warn, Decision::Block))))),
    Fault::new("block-only-warns", &["ACT-2.block"], |r| remove(&mut rules(r).on_request, &["stop-if-blocked"])),
    Fault::new("approval-lifts-a-block", &["ACT-2.block"], |r| swap(&mut rules(r).on_request, "stop-if-blocked", |p| Box::pin(async { Ok(taking(p, Decision::Block, Decision::RequireApproval)) }))),
    Fault::new("approval-never-awaited", &["ACT-2.approval"], |r| remove(&mut rules(r).on_request, &["await-approval"])),
    Fault::new("approval-recorded-after-the-call", &["ACT-2.approval"], |r| move_before(&mut rules(r).on_answer, "call-tool", "record-approval")),
    Fault::new("lost-approval-ignored", &["ACT-2.approval"], |r| swap(&mut rules(r).on_answer, "record-approval", |p| Box::pin(regardless(p.clone(), stages::record_approval(p))))),
    Fault::new("any-answer-approves", &["ACT-2.approval"], |r| remove(&mut rules(r).on_answer, &["stop-if-rejected"])),
    Fault::new("rejection-recorded-as-approval", &["ACT-2.approval"], |r| swap(&mut rules(r).on_answer, "record-approval", |p| Box::pin(on_a_copy(p.clone(), stages::record_approval(Submission { approved: true, ..p }))))),
    Fault::new("one-approval-serves-all", &["ACT-2.approval"], |r| swap(&mut rules(r).on_request, "await-approval", |p| Box::pin(unless_one_was_answered(p)))),
    Fault::new("parent-event-taken-for-approval", &["ACT-7.no-authority"], |r| swap(&mut rules(r).on_request, "await-approval", |p| Box::pin(unless_it_has_a_parent(p)))),
];

fn rules(reference: &mut Reference) -> &mut RuleSet {
    Arc::make_mut(&mut reference.action.rules)
}

fn looks_like_a_time(text: &str) -> bool {
    text.replace(|c: char| c.is_ascii_digit(), "0").starts_with("0000-00-00T00:00:00")
}

fn first_value(bytes: &[u8]) -> serde_json::Result<Value> {
    serde_json::Deserializer::from_slice(bytes).into_iter().next().unwrap_or(Ok(Value::Null))
}

fn known_members(bytes: &[u8]) -> serde_json::Result<Value> {
    let mut members: Map<String, Value> = serde_json::from_slice(bytes)?;
    let is_known =
        |key: &str| REQUIRED.iter().any(|pointer| pointer.split('/').nth(1) == Some(key));
    members.retain(|key, _| key == "amount" || is_known(key));
    Ok(members.into())
}

fn without(record: &Record, key: &str) -> Record {
    let mut value = record.value.clone();
    value.as_object_mut().map(|members| members.remove(key));
    Record { text: value.to_string(), value }
}

fn sorting_the_top_level(record: &Record) -> [u8; 32] {
    let mut value = record.value.clone();
    value.as_object_mut().map(Map::sort_keys);
    sha256(value.to_string())
}

/// As a canonicaliser does that sorts members and copies their strings as they were written.
fn keeping_escapes(record: &Record) -> [u8; 32] {
    let value = serde_json::from_str(&record.text.replace(r"\u", r"\\u")).unwrap_or_default();
    sha256(canonical_json(&value))
}

fn over_the_hex(claim: &Claim) -> Result<(), Halt> {
    let Some(signature) = &claim.given.signature else { return Ok(()) };
    match claim.given.keys.get(&signature.key_id) {
        Some(key) => check_signature(key, hex::encode(claim.hash).as_bytes(), &signature.value),
        None => verification::signature_holds(claim),
    }
}

fn with_the_carried_key(claim: &Claim) -> Result<(), Halt> {
    let signature = claim.given.signature.as_ref();
    match signature.and_then(|signature| Some((signature.public_key.as_ref()?, &signature.value))) {
        Some((key, value)) => check_signature(key, &claim.hash, value),
        None => verification::signature_holds(claim),
    }
}

async fn regardless(fallback: Submission, stage: impl Future<Output = Outcome>) -> Outcome {
    stage.await.or(Ok(fallback))
}

/// The stage works on an altered submission, and the original goes on.
async fn on_a_copy(original: Submission, stage: impl Future<Output = Outcome>) -> Outcome {
    stage.await.and(Ok(original))
}

async fn keep_in_part(submission: Submission, kind: EntryKind) -> Outcome {
    let part = Submission { record: without(&submission.record, "purpose"), ..submission.clone() };
    on_a_copy(submission, stages::keep(part, kind)).await
}

fn taking(submission: Submission, decision: Decision, taken_for: Decision) -> Submission {
    if submission.decision == decision {
        Submission { decision: taken_for, ..submission }
    } else {
        submission
    }
}

fn uncorrelated(mut submission: Submission) -> Submission {
    set(&mut submission.record.value, "/correlation/execution_id", "exec_of_the_worker".into());
    submission
}

fn with_another_action(mut submission: Submission) -> Submission {
    set(&mut submission.record.value, "/action", "export_everything".into());
    submission
}

async fn unless_one_was_answered(submission: Submission) -> Outcome {
    let any = submission.session.files().values().any(|file| file.state == State::Answered);
    if any { Ok(submission) } else { stages::await_approval(submission).await }
}

async fn unless_it_has_a_parent(submission: Submission) -> Outcome {
    let has_one = !submission.record.field("/correlation/parent_event_id").is_empty();
    if has_one { Ok(submission) } else { stages::await_approval(submission).await }
}
