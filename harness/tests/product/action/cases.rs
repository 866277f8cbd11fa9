//! Action cases that users write.

use crate::support::{Folder, Ran, run};

fn run_steps(steps: &str) -> Ran {
    let case = format!("title: Mine\nrequirements: [ACT-2.block]\nsteps:\n{steps}\n");
    run(&["--suite", "action", "--cases", Folder::with("mine.yaml", case).path()])
}

#[test]
fn a_mistake_is_reported_with_its_line() {
    for (steps, line, cause) in [
        ("- validate: {base: huge}", 4, "no base `huge`"),
        ("- validate: {pach: {}}", 4, "unknown key `pach`"),
        ("- validate: {replace: {absent: x}}", 4, "no `absent` to replace"),
        ("- validate: {nullify: /amount}", 4, "nothing at /amount"),
        ("- validate: {}\n  expect: {calls: 0}", 5, "`validate` cannot expect `calls`"),
        ("- verify: {}\n  expect: {code: x}", 5, "`code` needs `status: refused`"),
        ("- verify: {}\n  expect: {status: denied}", 5, "expected `ok`, `refused`"),
        ("- digest: {}\n  expect: {digest: {same_as: $x}}", 5, "`$x` is not bound"),
        ("- submit: {policy: deny}", 4, "expected `allow`, `warn`"),
        ("- submit: {policy: allow, record: {patch: {resource: null}}}", 4, "keeps `resource.id`"),
        ("- submit: {policy: allow}\n- digest: {}", 3, "cannot share a case"),
        ("- approve: {}", 3, "needs a `submit`"),
    ] {
        run_steps(steps).exits(2).says(&format!("mine.yaml:{line}:")).says(cause);
    }
}

#[test]
fn a_refusal_needs_a_control_that_succeeds_at_the_same_step() {
    let blocked = "- submit: {policy: block}\n  expect: {calls: 0}";
    run_steps(&format!("{blocked}\n  control: {{policy: warn}}")).exits(0);
    run_steps(blocked).exits(3).says("the case has none");
    run_steps(&format!("{blocked}\n  control: omit")).exits(3).says("the control has no such step");
    run_steps(&format!("{blocked}\n  control: {{policy: require_approval}}"))
        .exits(3)
        .says("a tool call");
    let other =
        "- submit: {policy: allow, record: {patch: {action_request_id: b}}}\n  expect: {calls: 1}";
    // A call that the case itself demands shows that the target is not idle.
    run_steps(&format!("{blocked}\n{other}")).exits(0);
}

#[test]
fn one_seed_gives_the_same_keys_and_signatures() {
    let sent = |seed| {
        let ran = run(&["--suite", "action", "signature/sound/minimal", "--seed", seed]).exits(0);
        let transcripts: serde_json::Value = serde_json::from_str(&ran.transcripts()).unwrap();
        transcripts["main"]["events"][0]["params"]["signature"].clone()
    };
    assert_eq!(sent("1"), sent("1"));
    assert_ne!(sent("1"), sent("2"));
}
