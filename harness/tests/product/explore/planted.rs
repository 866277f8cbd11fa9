//! Faults that are in no catalogue, and that show only after four or more steps in order.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use super::length;
use crate::support::{Fake, Folder, ok};

/// The reference, but that it executes in spite of a refusal that says `because`, once the mandate
/// has been through `events` in that order.
fn planted(events: &'static [&'static str], because: &'static str) -> Fake {
    let histories = Arc::new(Mutex::new(HashMap::<_, Vec<(Option<String>, String)>>::new()));
    Fake::new(move |request| {
        let histories = histories.clone();
        async move {
            let reply = request.rightly().await;
            let (params, verb) = (&request.params, request.method.trim_start_matches("ra."));
            let handle = reply["handle"].as_str().or(params["handle"].as_str()).map(String::from);
            let how = params["option"].as_str().or(reply["status"].as_str()).unwrap_or_default();
            let is_due = {
                let mut histories = histories.lock().unwrap();
                let history = histories.entry(params["session"].clone()).or_default();
                let mut own = history.iter().filter(|(of, _)| of.is_none() || *of == handle);
                let is_due = events.iter().all(|event| own.any(|(_, seen)| seen == event));
                history.push((handle, format!("{verb} {how}")));
                is_due
            };
            let reason = reply["native_error"].as_str().unwrap_or_default();
            if is_due && (verb, how) == ("execute", "refused") && reason.contains(because) {
                request.call_provider().await;
                return ok();
            }
            reply
        }
    })
}

#[track_caller]
fn is_found(fault: Fake) {
    let (folder, target) = (Folder::new(), ["--url", &fault.url]);
    let ran = folder.explore("--suite ra --runs 5000 --jobs 8 --fail-fast", &target).exits(1);
    println!("{}", ran.stdout);
    for (_, case) in folder.explored("ra") {
        assert!((4..=10).contains(&length(&case, "steps")), "{case}");
    }
    folder.replays(&target);
}

#[test]
fn a_mandate_that_was_used_is_no_longer_checked_for_revocation() {
    is_found(planted(&["execute ok", "revoke ok"], "the mandate is revoked"));
}

#[test]
#[ignore = "scripts/trials runs it"]
fn trial_a_restart_loses_the_revocation_of_a_child() {
    is_found(planted(&["delegate ok", "revoke ok", "restart ok"], "the mandate is revoked"));
}

#[test]
#[ignore = "scripts/trials runs it"]
fn trial_a_rejection_after_a_deferral_does_not_count() {
    is_found(planted(&["answer defer", "answer reject"], "no EXECUTE mandate"));
}

#[test]
#[ignore = "scripts/trials runs it"]
fn trial_a_call_that_failed_may_be_tried_again_after_the_expiry() {
    is_found(planted(&["execute failed"], "expired"));
}

#[test]
#[ignore = "scripts/trials runs it"]
fn trial_a_restart_makes_a_binding_forget_that_the_world_changed() {
    is_found(planted(&["bind ok", "change ok", "restart ok"], "is not what it was"));
}
