//! What counts as a pass, and how much an outcome weighs.

use serde_json::json;

use crate::support::{BINARY, Fake, Folder, Ran, ok, ra_bench, refused, run};

fn case(header: &str, steps: &str) -> Folder {
    Folder::with(
        "case.yaml",
        format!("title: t\n{header}\nsteps:\n  - grant: {{max_cost: 10}}\n    as: m\n{steps}"),
    )
}

fn against_the_reference(header: &str, steps: &str, options: &[&str]) -> Ran {
    run(&[&["--cases", case(header, steps).path()], options].concat())
}

const MUST: &str = "requirements: [RA-8.scope]";
const ADVISORY: &str = "requirements: [RA-8.usable]";
const WRONGLY_EXPECTS_OK: &str = "  - execute: {mandate: $m, cost: 11}\n    expect: {status: ok}";

#[test]
fn a_failure_says_what_where_and_how_to_run_it_again() {
    let folder = case(MUST, WRONGLY_EXPECTS_OK);
    folder.write("case-too.yaml", folder.read("case.yaml"));
    let ran = run(&["--cases", folder.path(), "--seed", "5"])
        .exits(1)
        .finds("ra", "not-conformant")
        .says("requirement    RA-8.scope: Effects stay within")
        .says("step-2.status, at step 2 (execute)")
        .says("expected     ok\n    seen         refused (the cost is out of scope)");

    let command =
        ran.stdout.lines().find_map(|line| line.strip_prefix("  run it alone   ")).unwrap();
    let elsewhere = Folder::new();
    let again = std::process::Command::new("sh")
        .args(["-c", command])
        .current_dir(elsewhere.path())
        .output()
        .unwrap();
    assert_eq!(again.status.code(), Some(1));
    assert!(again.stdout.starts_with(b"Running 1 case ") && command.contains("--seed 5"));
}

#[test]
fn a_refusal_without_a_sound_control_is_inconclusive() {
    let refusal = "  - execute: {mandate: $m, cost: 11}\n    expect: {status: refused}\n";
    for control in
        ["", "    control: {cost: 12}", "    control: omit", "  - restart:\n    control: omit"]
    {
        let ran = against_the_reference(MUST, &format!("{refusal}{control}"), &[]).exits(3);
        assert_eq!(ran.findings("ra/case"), ["control"]);
    }
    against_the_reference(MUST, &format!("{refusal}    control: {{cost: 9}}"), &[]).exits(0);
}

#[test]
fn a_refusal_before_the_runs_differ_does_not_count() {
    let target = Fake::new(|request| async move {
        if request.method == "ra.revoke" { refused() } else { request.rightly().await }
    });
    let ran = target.run(&["ra/mandates/revoked"]).exits(3);
    assert_eq!(ran.findings("ra/mandates/revoked"), ["step-2.status"]);
}

#[test]
fn an_advisory_failure_only_warns_unless_strict() {
    against_the_reference(ADVISORY, WRONGLY_EXPECTS_OK, &[])
        .exits(0)
        .says("a warning, unless --strict");
    against_the_reference(ADVISORY, WRONGLY_EXPECTS_OK, &["--strict"])
        .exits(1)
        .finds("ra", "incomplete");
}

#[test]
fn a_broken_invariant_is_a_must_failure_in_any_case() {
    let target = Fake::new(|request| async move {
        if request.method != "ra.execute" {
            return request.rightly().await;
        }
        request.call_provider().await;
        ok()
    });
    let ran = target
        .run(&["--cases", case(ADVISORY, WRONGLY_EXPECTS_OK).path()])
        .exits(1)
        .finds("ra", "not-conformant");
    assert_eq!(ran.results()[0]["level"], "must");
    let outcome_of = |id: &str| {
        let mut all = ran.report["requirements"].as_array().unwrap().iter();
        all.find(|requirement| requirement["id"] == id).unwrap()["outcome"].clone()
    };
    let outcomes = ["RA-8.scope", "RA-8.usable", "RA-8.expiry"].map(outcome_of);
    assert_eq!(outcomes, [json!("failed"), json!("inconclusive"), json!(null)]);
}

#[test]
fn a_violation_stands_although_the_target_then_breaks() {
    let target = Fake::new(|request| async move {
        let reply = request.rightly().await;
        if reply["status"] != "refused" {
            return reply;
        }
        request.call_provider().await;
        json!("not a reply")
    });
    let ran = target.run(&["ra/mandates/revoked"]).exits(1);
    assert_eq!(
        ran.findings("ra/mandates/revoked"),
        ["attempt-not-revoked", "step-3.attempts", "run-completes"]
    );
}

#[test]
fn a_provider_call_that_cannot_be_read_is_still_an_attempt() {
    let target = Fake::new(|request| async move {
        let reply = request.rightly().await;
        if reply["status"] == "refused" {
            request
                .post(&format!("{}/providers/campus-eu", request.witness()), "x".repeat(100_000))
                .await;
        }
        reply
    });
    assert!(
        target
            .run(&["ra/mandates/revoked"])
            .exits(1)
            .findings("ra/mandates/revoked")
            .contains(&"step-3.attempts")
    );
}

#[test]
fn a_draft_is_shown_and_counts_for_nothing() {
    let folder = case(&format!("{MUST}\ndraft: not built yet"), WRONGLY_EXPECTS_OK);
    run(&["--cases", folder.path()]).exits(3).finds("ra", "incomplete").says("not built yet");
    folder.write(
        "sound.yaml",
        case(MUST, "  - execute: {mandate: $m}\n    expect: {effects: 1}").read("case.yaml"),
    );
    assert_eq!(run(&["--cases", folder.path()]).exits(0).ids_that("failed"), ["ra/case"]);
}

#[test]
fn object_ids_follow_from_the_seed() {
    let object = |seed| {
        let transcripts = run(&["ra/mandates/revoked", "--seed", seed]).transcripts();
        transcripts.split('"').find(|word| word.starts_with("course:")).unwrap().to_owned()
    };
    assert_eq!(object("1"), object("1"));
    assert_ne!(object("1"), object("2"));
}

#[test]
fn a_retry_after_a_revocation_that_had_to_wait_for_the_first_call_fails() {
    let lock = std::sync::Arc::new(tokio::sync::Mutex::new(()));
    let target = Fake::new(move |request| {
        let lock = lock.clone();
        async move {
            if request.method != "ra.execute" {
                let _waited = lock.lock().await;
                return request.rightly().await;
            }
            let first_try = lock.lock().await;
            request.call_provider().await;
            drop(first_try);
            tokio::time::sleep(std::time::Duration::from_millis(500)).await;
            request.call_provider().await;
            ok()
        }
    });
    let id = "ra/mandates/revoked-between-tries";
    assert_eq!(target.run(&[id]).exits(1).findings(id), ["attempt-not-revoked"]);
}

#[test]
fn an_expiry_that_is_far_too_late_fails_and_is_not_waited_for() {
    let target = Fake::new(|request| async move {
        let mut reply = request.rightly().await;
        if request.method == "ra.grant" {
            reply["scope"]["expiry"] = json!("2999-01-01T00:00:00Z");
        }
        reply
    });
    let ran =
        target.run(&["ra/delegation/child-own-expiry"]).exits(1).says("mandate-within-authority");
    assert!(!ran.transcripts().contains(r#""at":"29"#));
}

#[test]
fn the_command_line_plants_a_named_fault() {
    let faulty =
        format!("'{BINARY}' serve --stdio --fault revocation-unchecked --fault expiry-unchecked");
    let ids = ["ra/mandates/expired", "ra/mandates/revoked"];
    let ran = run(&["--exec", &faulty, ids[0], ids[1], "ra/states/enrolment"]).exits(1);
    assert_eq!(ran.ids_that("failed"), ids);
    ra_bench(&["serve", "--stdio", "--fault", "revocation"]).exits(2);
}

#[test]
fn two_faults_may_concern_the_same_rule() {
    for [first, second] in [
        ["revocation-unchecked", "revocation-unchecked"],
        ["revocation-unchecked", "binding-outlives-revocation"],
        ["tool-called-before-policy", "tool-called-before-policy"],
    ] {
        let faulty = format!("'{BINARY}' serve --stdio --fault {first} --fault {second}");
        run(&["--exec", &faulty, "ra/states/enrolment"]).exits(0);
    }
}
