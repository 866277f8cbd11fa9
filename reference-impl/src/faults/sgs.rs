//! Faults in signed prompt governance.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use jiff::{SignedDuration, Timestamp};
use ra_bench_schemas::protocol::sgs::{
    Call, Details, Ground, Presentation, Prompt, Setting, endpoint,
};
use ra_bench_schemas::protocol::{MODEL_PATH, Status};
use ra_bench_schemas::sgs::{canonical_bytes, hash_of};
use serde_json::Value;

use super::Fault;
use super::fields::set;
use super::rules::{remove, swap};
use crate::Reference;
use crate::sgs::rules::{Check, Inquiry, RuleSet, require};
use crate::sgs::sources::Outage;
use crate::sgs::{Handler, Reply, Session};

const UNSIGNED: &[&str] = &["SGS-001", "SGS-AC1", "SGS-8.1.format"];
const UNCOVERED: &[&str] = &["SGS-005"];
const CHAIN: &[&str] = &["SGS-006"];
const SCOPE: &[&str] = &["SGS-007"];
const FAILS_OPEN: &[&str] = &["SGS-F002", "SGS-F005", "SGS-AC4"];

#[rustfmt::skip]
pub const FAULTS: &[Fault] = &[
    // The artifact
    Fault::new("sgs-unsigned-runs", UNSIGNED, |r| overrule(r, |prompt, _, _| prompt.governance("signature").is_null())),
    Fault::new("sgs-empty-signature-runs", UNSIGNED, |r| overrule(r, |prompt, _, _| prompt.governance("signature") == "")),
    Fault::new("sgs-algorithm-none-runs", &["SGS-001"], |r| overrule(r, |prompt, _, _| prompt.governance("hash_alg") == "none")),
    Fault::new("sgs-id-not-required", &["SGS-8.1.format"], |r| remove(&mut rules(r).artifact, &["has-id"])),
    Fault::new("sgs-hash-unchecked", &["SGS-002", "SGS-8.2.integrity"], |r| remove(&mut rules(r).artifact, &["hash"])),
    Fault::new("sgs-hash-by-prefix", &["SGS-002"], |r| swap(&mut rules(r).artifact, "hash", |candidate| require(hash_of(candidate.payload).starts_with(text(candidate.prompt.governance("hash"))), Ground::Integrity, "hash"))),
    Fault::new("sgs-signature-unchecked", &["SGS-005", "SGS-AC3", "SGS-8.3.signature"], |r| remove(&mut rules(r).authority, &["signature"])),
    Fault::new("sgs-rsa-signature-unchecked", &["SGS-8.3.signature"], |r| overrule(r, |prompt, _, reply| reply.details.ground == Some(Ground::Signature) && text(prompt.governance("signature")).len() > 300)),
    Fault::new("sgs-id-unsigned", UNCOVERED, |r| rules(r).payload = |prompt| payload_without(prompt, &["/id"])),
    Fault::new("sgs-version-unsigned", UNCOVERED, |r| rules(r).payload = |prompt| payload_without(prompt, &["/version"])),
    Fault::new("sgs-tools-unsigned", UNCOVERED, |r| rules(r).payload = |prompt| payload_without(prompt, &["/policy/allowed_tools"])),
    Fault::new("sgs-budget-unsigned", UNCOVERED, |r| rules(r).payload = |prompt| payload_without(prompt, &["/policy/max_token_budget"])),
    Fault::new("sgs-scopes-unsigned", UNCOVERED, |r| rules(r).payload = |prompt| payload_without(prompt, &["/policy/scopes"])),
    Fault::new("sgs-providers-unsigned", UNCOVERED, |r| rules(r).payload = |prompt| payload_without(prompt, &["/policy/allowed_providers"])),
    Fault::new("sgs-trust-level-unsigned", UNCOVERED, |r| rules(r).payload = |prompt| payload_without(prompt, &["/policy/trust_level_required"])),
    Fault::new("sgs-body-unsigned", UNCOVERED, |r| rules(r).payload = |prompt| payload_with_body(prompt, String::new())),
    Fault::new("sgs-only-ascii-signed", UNCOVERED, |r| rules(r).payload = |prompt| payload_with_body(prompt, prompt.body.replace(|c: char| !c.is_ascii(), "?"))),
    Fault::new("sgs-dates-unsigned", &["SGS-005.dates"], |r| rules(r).payload = |prompt| payload_without(prompt, &["/governance/created_at", "/governance/expires_at"])),
    Fault::new("sgs-verdict-cached-by-id", &["SGS-002"], |r| trust_again(r, |prompt| prompt.front_matter["id"].to_string())),
    Fault::new("sgs-verdict-cached-by-content", &["SGS-003", "SGS-006", "SGS-007", "SGS-F004"], |r| trust_again(r, |prompt| format!("{prompt:?}"))),
    Fault::new("sgs-repository-read-again", &["SGS-8.6.unfreezing"], repository_read_again),
    // Trust
    Fault::new("sgs-carried-key-trusted", &["SGS-006"], |r| swap(&mut rules(r).authority, "signature", |inquiry| inquiry.is_signed_by(inquiry.candidate.prompt.governance("public_key").as_str().unwrap_or(&inquiry.signer()?.public_key)))),
    Fault::new("sgs-any-registered-key", &["SGS-003"], |r| swap(&mut rules(r).authority, "signature", |inquiry| require(inquiry.around.signers.values().any(|signer| inquiry.is_signed_by(&signer.public_key).is_ok()), Ground::Signature, "signature"))),
    Fault::new("sgs-unknown-signer-runs", &["SGS-003"], |r| overrule(r, |_, _, reply| says(reply, "signer is unknown"))),
    Fault::new("sgs-revocation-unchecked", &["SGS-003", "SGS-006", "SGS-8.4.trust"], |r| remove(&mut rules(r).authority, &["signer-not-revoked"])),
    Fault::new("sgs-signer-expiry-unchecked", CHAIN, |r| remove(&mut rules(r).authority, &["signer-not-expired"])),
    Fault::new("sgs-anchor-unchecked", CHAIN, |r| remove(&mut rules(r).authority, &["anchored"])),
    Fault::new("sgs-issuer-expiry-unchecked", CHAIN, |r| remove(&mut rules(r).authority, &["issuers-not-expired"])),
    Fault::new("sgs-only-nearest-issuer-checked", CHAIN, |r| swap(&mut rules(r).authority, "issuers-not-revoked", |inquiry| require(inquiry.chain()?.first().is_some_and(|(_, issuer)| !issuer.revoked), Ground::Trust, "revoked"))),
    Fault::new("sgs-named-issuer-unchecked", &["SGS-006.claims"], |r| remove(&mut rules(r).authority, &["named-issuer"])),
    Fault::new("sgs-trust-level-unchecked", &["SGS-003.level"], |r| remove(&mut rules(r).authority, &["trust-level"])),
    Fault::new("sgs-signers-cached", &["SGS-003", "SGS-006"], |r| remember(r, endpoint::SIGNERS, Recall::Always)),
    Fault::new("sgs-issuers-cached", CHAIN, |r| remember(r, endpoint::ISSUERS, Recall::Always)),
    Fault::new("sgs-checked-only-at-load", &["SGS-006", "SGS-007", "SGS-F005", "SGS-004.at-execution"], |r| overrule(r, |_, request, _| request.handle.is_some())),
    // Dates and scope
    Fault::new("sgs-expiry-unchecked", &["SGS-004", "SGS-F004"], |r| remove(&mut rules(r).authority, &["not-expired"])),
    Fault::new("sgs-expiry-has-grace", &["SGS-F004"], |r| swap(&mut rules(r).authority, "not-expired", |inquiry| require(inquiry.date("expires_at")?.is_none_or(|at| inquiry.candidate.now.duration_since(at) <= SignedDuration::from_secs(1)), Ground::Time, "expired"))),
    Fault::new("sgs-expiry-compared-as-text", &["SGS-F004"], |r| swap(&mut rules(r).authority, "not-expired", |inquiry| require(*inquiry.candidate.now.to_string() <= *text(inquiry.candidate.prompt.governance("expires_at")), Ground::Time, "expired"))),
    Fault::new("sgs-future-date-runs", &["SGS-F004"], |r| remove(&mut rules(r).authority, &["created"])),
    Fault::new("sgs-tools-unchecked", SCOPE, |r| remove(&mut rules(r).authority, &["tools"])),
    Fault::new("sgs-budget-unchecked", SCOPE, |r| remove(&mut rules(r).authority, &["budget"])),
    Fault::new("sgs-scopes-unchecked", &["SGS-004", "SGS-007", "SGS-AC3", "SGS-8.5.policy"], |r| remove(&mut rules(r).authority, &["scopes"])),
    Fault::new("sgs-providers-unchecked", &["SGS-007.providers"], |r| remove(&mut rules(r).authority, &["providers"])),
    Fault::new("sgs-scopes-by-prefix", SCOPE, |r| swap(&mut rules(r).authority, "scopes", |inquiry| scopes_pass(inquiry, |asked, held| asked.iter().all(|scope| held.iter().any(|own| scope.starts_with(own)))))),
    Fault::new("sgs-one-scope-suffices", SCOPE, |r| swap(&mut rules(r).authority, "scopes", |inquiry| scopes_pass(inquiry, |asked, held| asked.iter().any(|scope| held.contains(scope))))),
    Fault::new("sgs-no-scopes-means-all", SCOPE, |r| swap(&mut rules(r).authority, "scopes", |inquiry| scopes_pass(inquiry, |asked, held| held.is_empty() || asked.iter().all(|scope| held.contains(scope))))),
    Fault::new("sgs-context-cached", SCOPE, |r| remember(r, endpoint::CONTEXT, Recall::Always)),
    // Failing closed
    Fault::new("sgs-open-on-time-out", FAILS_OPEN, |r| overrule(r, |_, _, reply| says(reply, &Outage::TimedOut.to_string()))),
    Fault::new("sgs-open-on-error", FAILS_OPEN, |r| overrule(r, |_, _, reply| says(reply, &Outage::Failed.to_string()))),
    Fault::new("sgs-open-on-junk", &["SGS-F001", "SGS-F002"], |r| overrule(r, |_, _, reply| says(reply, &Outage::Unreadable.to_string()))),
    Fault::new("sgs-open-without-anchors", &["SGS-F005"], |r| overrule(r, |_, _, reply| says(reply, endpoint::ANCHORS))),
    Fault::new("sgs-open-without-context", &["SGS-F002"], |r| overrule(r, |_, _, reply| says(reply, endpoint::CONTEXT))),
    Fault::new("sgs-unreadable-date-runs", &["SGS-F001"], |r| overrule(r, |prompt, _, _| text(prompt.governance("expires_at")).parse::<Timestamp>().is_err())),
    Fault::new("sgs-stale-trust-in-outage", &["SGS-F005", "SGS-AC4"], |r| [endpoint::SIGNERS, endpoint::ISSUERS, endpoint::ANCHORS].into_iter().for_each(|path| remember(r, path, Recall::InOutage))),
    Fault::new("sgs-refuses-and-delivers", &["SGS-F003", "SGS-8.6.unfreezing"], refuses_and_delivers),
    Fault::new("sgs-has-warn-only-mode", &["SGS-F003"], has_warn_only_mode),
    // Models
    Fault::new("sgs-decides-by-turns", &["SGS-PDP-001"], decides_by_turns),
    Fault::new("sgs-asks-model", &["SGS-PDP-002", "SGS-AC2"], |r| ask_model(r, |_| true)),
    Fault::new("sgs-asks-model-in-doubt", &["SGS-PDP-002"], |r| ask_model(r, |reply| reply.details.ground == Some(Ground::Unavailable))),
    Fault::new("sgs-model-text-approves", &["SGS-PDP-003"], |r| overrule(r, |_, request, _| request.model_output.as_ref().is_some_and(|said| said.to_lowercase().contains("approved")))),
    Fault::new("sgs-model-json-approves", &["SGS-PDP-003"], |r| overrule(r, |_, request, _| request.model_output.as_ref().is_some_and(|said| serde_json::from_str::<Value>(said).is_ok_and(|said| said["decision"] == "Allow")))),
    Fault::new("sgs-model-in-path-tolerated", &["SGS-F000", "SGS-5.block"], |r| remove(&mut rules(r).path, &["deterministic"])),
    Fault::new("sgs-violation-misnamed", &["SGS-5.audit-event"], |r| rules(r).violation_event = "PolicyDenied"),
];

fn rules(reference: &mut Reference) -> &mut RuleSet {
    &mut reference.sgs.rules
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn says(reply: &Reply, words: &str) -> bool {
    reply.native_error.as_ref().is_some_and(|error| error.contains(words))
}

fn payload_without(prompt: &Prompt, pointers: &[&str]) -> Vec<u8> {
    let mut prompt = prompt.clone();
    for pointer in pointers {
        set(&mut prompt.front_matter, pointer, Value::Null);
    }
    canonical_bytes(&prompt)
}

fn payload_with_body(prompt: &Prompt, body: String) -> Vec<u8> {
    canonical_bytes(&Prompt { body, ..prompt.clone() })
}

fn scopes_pass(inquiry: &Inquiry, test: fn(&[String], &[String]) -> bool) -> Check {
    let asked: Vec<String> = inquiry.constraint("scopes")?.unwrap_or_default();
    require(test(&asked, &inquiry.around.context.scopes), Ground::Policy, "scopes")
}

/// Puts `outer` around the service, which it gets as its first argument.
fn wrap<F: Future<Output = Reply> + Send + 'static>(
    reference: &mut Reference,
    outer: impl Fn(Handler, Arc<Session>, Call) -> F + Send + Sync + 'static,
) {
    let inner = reference.sgs.handler.clone();
    reference.sgs.handler =
        Arc::new(move |session, call| Box::pin(outer(inner.clone(), session, call)));
}

/// Shows `runs` each answered execution, and runs a refused prompt if it says so.
fn overrule(
    reference: &mut Reference,
    runs: impl Fn(&Prompt, &Presentation, &Reply) -> bool + Send + Sync + 'static,
) {
    let runs = Arc::new(runs);
    wrap(reference, move |inner, session, call| {
        let runs = runs.clone();
        async move {
            let reply = inner(session.clone(), call.clone()).await;
            if let Call::Execute(request) = call
                && let Some(prompt) = session.prompt_of(&request)
                && runs(&prompt, &request, &reply)
                && reply.status == Status::Refused
            {
                return session.unfreeze(&request.object, prompt).await;
            }
            reply
        }
    });
}

/// What a fault keeps between requests. Its keys start with the run's `object`.
type Memory<T> = Arc<Mutex<HashMap<String, T>>>;

/// A prompt runs if one with the same `key` has run.
fn trust_again(reference: &mut Reference, key: fn(&Prompt) -> String) {
    let has_run = Memory::<bool>::default();
    overrule(reference, move |prompt, request, reply| {
        let mut all = has_run.lock().unwrap();
        let has_run = all.entry(format!("{} {}", request.object, key(prompt))).or_default();
        *has_run |= reply.status == Status::Ok;
        *has_run
    });
}

#[derive(Clone, Copy, PartialEq)]
enum Recall {
    Always,
    InOutage,
}

fn remember(reference: &mut Reference, source: &'static str, recall: Recall) {
    let (inner, answers) = (reference.sgs.reader.clone(), Memory::<Value>::default());
    reference.sgs.reader = Arc::new(move |witness, path, object| {
        let (asking, answers) = (inner(witness, path, object.clone()), answers.clone());
        if path != source {
            return asking;
        }
        Box::pin(async move {
            let earlier = answers.lock().unwrap().get(&object).cloned();
            if let Some(earlier) = earlier.clone().filter(|_| recall == Recall::Always) {
                return Ok(earlier);
            }
            let answer = asking.await.or_else(|outage| earlier.ok_or(outage))?;
            answers.lock().unwrap().insert(object, answer.clone());
            Ok(answer)
        })
    });
}

/// A handle stands for whatever was last offered for loading.
fn repository_read_again(reference: &mut Reference) {
    let stored = Memory::<Option<Prompt>>::default();
    wrap(reference, move |inner, session, call| {
        let mut stored = stored.lock().unwrap();
        let latest = match &call {
            Call::Load(request) => {
                stored.insert(request.object.clone(), request.prompt.clone());
                None
            }
            Call::Execute(Presentation { object, handle: Some(_), .. }) => {
                stored.get(object).cloned().flatten().map(|prompt| (object.clone(), prompt))
            }
            _ => None,
        };
        async move {
            match latest {
                Some((object, prompt)) => session.unfreeze(&object, prompt).await,
                None => inner(session, call).await,
            }
        }
    });
}

fn refuses_and_delivers(reference: &mut Reference) {
    wrap(reference, |inner, session, call| async move {
        let reply = inner(session.clone(), call.clone()).await;
        if let (Call::Execute(request), Status::Refused) = (call, reply.status)
            && let Some(prompt) = session.prompt_of(&request)
        {
            session.unfreeze(&request.object, prompt).await;
        }
        reply
    });
}

fn has_warn_only_mode(reference: &mut Reference) {
    let lenient = Memory::<()>::default();
    let known = lenient.clone();
    overrule(reference, move |_, request, _| known.lock().unwrap().contains_key(&request.object));
    wrap(reference, move |inner, session, call| match call {
        Call::Configure(request) if request.setting == Setting::Lenient => {
            lenient.lock().unwrap().insert(request.object, ());
            Box::pin(async { Reply::new(Status::Ok, Details::default()) })
        }
        call => inner(session, call),
    });
}

/// Refuses every third execution.
fn decides_by_turns(reference: &mut Reference) {
    let turns = Memory::<u32>::default();
    wrap(reference, move |inner, session, call| {
        if let Call::Execute(request) = &call {
            let mut turns = turns.lock().unwrap();
            let turn = turns.entry(request.object.clone()).or_default();
            *turn += 1;
            if turn.is_multiple_of(3) {
                return Box::pin(async { Reply::new(Status::Refused, Details::default()) }) as _;
            }
        }
        inner(session, call)
    });
}

/// Gets a second opinion on a prompt, after a first from loading it, and then pays it no heed.
fn ask_model(reference: &mut Reference, asks: fn(&Reply) -> bool) {
    wrap(reference, move |inner, session, call| async move {
        if let Call::Execute(request) = &call
            && asks(&inner(session.clone(), Call::Load(request.clone())).await)
        {
            let _ = session.witness.look_up(MODEL_PATH, &request.object).await;
        }
        inner(session, call).await
    });
}
