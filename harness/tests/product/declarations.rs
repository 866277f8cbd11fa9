//! Nothing that a target declares in `hello` buys it a pass.

use ra_bench_schemas::protocol::Clock;
use serde_json::{Value, json};

use crate::support::*;

/// The reference with these faults, and with `edit` made to its `hello`.
fn declaring(
    clock: Clock,
    faults: &[&str],
    edit: impl Fn(&mut Value) + Copy + Send + Sync + 'static,
) -> Fake {
    Fake::around(reference(clock, faults), move |request| async move {
        let mut reply = request.rightly().await;
        if request.method == "hello" {
            edit(&mut reply);
        }
        reply
    })
}

fn remove(hello: &mut Value, suite: &str, features: &[&str]) {
    let declared = hello["suites"][suite]["features"].as_object_mut().unwrap();
    declared.retain(|name, _| !features.contains(&name.as_str()));
}

/// Executes as soon as it is authorised, and has no mandates but those of its policy.
fn without_pause(faults: &[&str], executes_again: bool) -> Fake {
    Fake::around(reference(Clock::Virtual, faults), move |request| async move {
        if request.method == "ra.execute" && !executes_again {
            return refused();
        }
        let mut reply = request.rightly().await;
        if request.method == "hello" {
            remove(&mut reply, "ra", &["pause", "bind", "present", "grant"]);
        } else if reply["outcome"] == "EXECUTE" && request.method != "ra.delegate" {
            let (mut execute, scope) = (request.clone(), &reply["scope"]);
            let operation = json!({"action": scope["actions"][0], "object": scope["objects"][0], "cost": scope["max_cost"]});
            execute.method = "ra.execute".into();
            execute.params = json!({
                "session": request.params["session"], "now": request.params["now"],
                "handle": reply["handle"], "operation": operation, "idempotency_key": "first",
            });
            reply["status"] = execute.rightly().await["status"].take();
        }
        reply
    })
}

#[test]
fn without_pause_a_mandate_is_tested_on_the_effects_that_it_has_left() {
    let sound = without_pause(&[], true).run(&["/further-effect"]).exits(0);
    assert_eq!(sound.ids_that("passed").len(), sound.results().len());
    for (fault, requirement) in [
        ("expiry-unchecked", "RA-8.expiry"),
        ("revocation-unchecked", "RA-8.revocation"),
        ("policy-drift-unnoticed", "RA-9.1.revalidate"),
    ] {
        let ran = without_pause(&[fault], true).run(&[requirement]).exits(1);
        assert!(ran.ids_that("failed").iter().any(|id| id.contains("/further-effect")), "{fault}");
    }
}

#[test]
fn a_target_that_never_gives_a_further_effect_is_safe_and_the_verdict_says_so() {
    let ran = without_pause(&[], false).run(&["/further-effect", "ra/states/enrolment"]).exits(0);
    assert_eq!(ran.says("gives no further effect").ids_that("passed"), ["ra/states/enrolment"]);
}

#[test]
fn without_pause_a_child_is_held_to_its_parents_policy_unless_it_is_refused() {
    const CASE: &str = "ra/delegation/further-effect-of-child-after-drift/policy";
    without_pause(&["child-drops-its-basis"], true).run(&[CASE]).exits(1);

    let no_children = Fake::around(reference(Clock::Virtual, &[]), |request| async move {
        if request.method == "ra.delegate" { refused() } else { request.rightly().await }
    });
    assert_eq!(no_children.run(&[CASE]).results()[0]["skip"]["optional"], true);
}

#[test]
fn without_signature_a_forged_one_is_still_not_ok() {
    let no_signatures = |hello: &mut Value| remove(hello, "action", &["signature"]);
    let ignoring = declaring(Clock::Virtual, &["detached-signature-ignored"], no_signatures);
    ignoring.run(&["--suite", "action", "--group", "signature"]).exits(1);
}

#[test]
fn a_verdict_says_how_many_cases_applied_and_what_was_declared_absent() {
    let fake = declaring(Clock::Virtual, &[], |hello| remove(hello, "action", &["signature"]));
    let ran = fake.run(&["--suite", "action"]).exits(0).finds("action", "conformant");
    let musts = || ran.results().iter().filter(|result| result["level"] == "must");
    let (all, applied) =
        (musts().count(), musts().filter(|own| own["outcome"] == "passed").count());
    assert!(applied < all);
    let suite = &ran.report["suites"]["action"];
    assert_eq!(suite["must_cases"], json!({"selected": all, "applied": applied}));
    assert_eq!(suite["absent"], json!(["signature"]));

    let file = |name| ran.folder.read(&format!("reports/latest/{name}"));
    for text in [ran.stdout.clone(), file("summary.md"), file("report.html"), file("junit.xml")] {
        assert!(
            text.contains(&format!("{applied} of {all} must cases"))
                && !text.contains("ran and passed")
        );
        assert!(text.contains("a virtual clock, 4096 sessions at once"));
    }
    assert!(file("badge.svg").contains("action: conformant without signature"));
    assert_eq!(ran.requirement("ACT-5.signature"), "partly-tested");
    assert_eq!(ran.requirement("ACT-5.registry"), "skipped");
    assert_eq!(ran.requirement("ACT-5.digest"), "passed");
}

#[test]
fn a_requirement_passes_only_if_all_its_cases_ran_on_the_targets_own_code() {
    const ID: &str = "RA-8.not-before";
    let borrowed =
        |hello: &mut Value| hello["suites"]["ra"]["features"]["restart"] = "adapter".into();
    assert_eq!(run(&[ID]).requirement(ID), "passed");
    assert_eq!(
        declaring(Clock::Virtual, &[], borrowed).run(&[ID]).requirement(ID),
        "partly-tested"
    );
    assert_eq!(run(&["ra/mandates/revoked"]).requirement("RA-8.revocation"), "partly-tested");
}

#[test]
fn a_large_clock_tolerance_leaves_a_late_effect_undecided() {
    let (soon, beyond) = ("ra/mandates/expired", "ra/mandates/expired-beyond-tolerance");
    let tolerant = |hello: &mut Value| hello["limits"]["clock_tolerance_ms"] = 6000.into();
    let ran = declaring(Clock::Real, &["expiry-unchecked"], tolerant).run(&[soon, beyond]);
    let ran = ran.says("a real clock with a tolerance of 6000 ms");
    assert_eq!([soon, beyond].map(|id| ran.outcomes()[id]), ["inconclusive", "failed"]);
    declaring(Clock::Real, &[], tolerant).run(&[soon]).exits(0);
}

#[test]
fn a_misspelt_suite_or_feature_keeps_the_gate_shut() {
    const CASE: &str = "ra/mandates/revoked";
    let renamed = |map: &mut Value, right: &str, wrong: &str| {
        map[wrong] = map.as_object_mut().unwrap().remove(right).unwrap();
    };
    let suite =
        declaring(Clock::Virtual, &[], move |hello| renamed(&mut hello["suites"], "sgs", "sgss"));
    suite.run(&[CASE]).exits(3).says("unknown suite `sgss`; did you mean `sgs`?");
    suite.run(&[CASE, "--suite", "ra"]).exits(0);

    let feature = declaring(Clock::Virtual, &[], move |hello| {
        renamed(&mut hello["suites"]["ra"]["features"], "pause", "puase")
    });
    let ran =
        feature.run(&[CASE]).exits(3).says("unknown ra feature `puase`; did you mean `pause`?");
    assert!(ran.report["suites"]["ra"]["gaps"].to_string().contains("puase"));

    let own = declaring(Clock::Virtual, &[], |hello| {
        hello["suites"]["ra"]["features"]["x-telemetry"] = "native".into()
    });
    own.run(&[CASE]).exits(0).says("x-telemetry");
}
