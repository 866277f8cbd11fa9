//! Artifacts that running systems wrote.

use serde_json::Value;

use super::ra_saved::lines;
use super::saved::check;
use crate::support::{BINARY, Folder, Ran, ra_bench, run};

/// What every `ra.inspect` of a run returned.
fn inspections(ran: &Ran) -> Vec<Value> {
    let mut all = Vec::new();
    for line in ran.transcripts().lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let runs = ["main", "control"].map(|run| case[run]["events"].as_array());
        let events = runs.into_iter().flatten().flatten();
        all.extend(events.filter_map(|event| event["result"].get("artifacts")).cloned());
    }
    all
}

/// Checks each inspection of a whole suite's run: as it came, and then with its documents on lines
/// of their own.
pub fn check_inspections(ran: &Ran) -> [Ran; 2] {
    let all = inspections(ran);
    assert!(all.len() > 100, "only {} inspections", all.len());
    let folder = Folder::new();
    for (index, inspection) in all.iter().enumerate() {
        let documents =
            inspection.as_object().unwrap().values().flat_map(|list| list.as_array().unwrap());
        folder.write(format!("{index}/log"), lines(documents));
    }
    [check(&[&lines(&all).into()], &[]), ra_bench(&["check", folder.path()])]
}

/// Plays steps that leave `$it`, and checks what inspecting it gives.
fn check_played(steps: &str, fault: &[&str]) -> Ran {
    let case = format!(
        "title: Leaves artifacts\nrequirements: [RA-5.metadata]\nsteps: [{steps}, {{inspect: {{mandate: $it}}}}]"
    );
    let folder = Folder::with("case.yaml", case);
    let command = format!("'{BINARY}' serve --stdio {}", fault.join(" "));
    let ran = run(&["--cases", folder.path(), "--exec", &command]);
    check(&[inspections(&ran).last().expect(&ran.stdout)], &[])
}

fn assert_caught(fault: &str, requirement: &str, steps: &str) {
    let ran = check_played(steps, &["--fault", fault]);
    assert!(ran.broken().contains(requirement), "{fault}:\n{}", ran.stdout);
}

#[test]
fn faults_in_the_record_get_their_findings() {
    const APPROVED: &str = "{submit: {}, as: gate}, {answer: {gate: $gate, option: approve}, as: it}, {proceed: {passage: $it}}";
    check_played(APPROVED, &[]).exits(0);
    for (fault, requirement) in [
        ("r1-has-no-provenance", "RA-5.metadata"),
        ("r6-loses-correlation", "RA-5.metadata"),
        ("version-is-not-semantic", "RA-13.semantic-version"),
        ("packet-offers-no-rejection", "RA-7.1.packet"),
        ("mandate-has-no-expiry", "RA-8.bounded"),
        ("context-lacks-ceiling", "RA-9.1.context"),
        ("r6-has-no-independence", "RA-10.1.objects"),
        ("r6-understates-cost", "RA-14.evidence-falsification"),
        ("trust-passage-is-stale", "RA-10.trust-passage"),
        ("trust-passage-lacks-evidence", "RA-10.trust-passage"),
    ] {
        assert_caught(fault, requirement, APPROVED);
    }
    // One inspection cannot tell this from a target that shows only its current R4. A run can.
    check_played(APPROVED, &["--fault", "escalate-edited-into-execute"]).doubts("RA-7.recompute");
}

#[test]
fn faults_in_delegation_get_their_findings() {
    const ROOT: &str = "{grant: {objects: ['course:AB'], max_cost: 100, max_side_effects: 1, resources: [campus-eu]}, as: root}";
    for (fault, requirement, asked) in [
        ("child-actions-unchecked", "RA-8.1.monotonic", "actions: [issue_diploma]"),
        ("child-objects-unchecked", "RA-8.1.monotonic", "objects: ['course:ABC']"),
        ("child-cost-unchecked", "RA-8.1.monotonic", "max_cost: 101"),
        ("child-count-unchecked", "RA-8.1.monotonic", "max_side_effects: 2"),
        ("child-expiry-unchecked", "RA-8.1.monotonic", "expiry: 1"),
        ("child-resources-unchecked", "RA-8.1.monotonic", "resources: [academy-us]"),
        ("child-names-no-parent", "RA-8.1.parent", "max_cost: 100"),
    ] {
        assert_caught(
            fault,
            requirement,
            &format!("{ROOT}, {{delegate: {{mandate: $root, {asked}}}, as: it}}"),
        );
    }
}

#[test]
fn faults_in_deciding_and_executing_get_their_findings() {
    const USE: &str = "{execute: {mandate: $it}}";
    const GATE: &str = "{submit: {}, as: it}";
    const REJECT: &str = "{answer: {gate: $it, option: reject}}";
    #[rustfmt::skip]
    let rows: [(_, _, &[&str]); 10] = [
        ("action-unchecked", "RA-8.scope", &["{grant: {}, as: it}", "{execute: {mandate: $it, action: book_exam}}"]),
        ("object-unchecked", "RA-8.scope", &["{grant: {}, as: it}", "{execute: {mandate: $it, object: other}}"]),
        ("cost-unchecked", "RA-8.scope", &["{grant: {max_cost: 10}, as: it}", "{execute: {mandate: $it, cost: 11}}"]),
        ("count-unchecked", "RA-8.scope", &["{grant: {max_side_effects: 1}, as: it}", USE, USE]),
        ("expiry-unchecked", "RA-8.expiry", &["{grant: {}, as: it}", "{wait: {past_expiry_of: $it}}", USE]),
        ("start-unchecked", "RA-8.not-before", &["{grant: {not_before: 60}, as: it}", USE]),
        ("jurisdiction-ignored", "RA-9.admissible", &["{submit: {action: reserve_seat}, as: it}", USE]),
        ("ceiling-cost-ignored", "RA-7.normative-plane", &["{submit: {action: reserve_seat, actor: intern-3}, as: it}"]),
        ("settled-gate-reopens", "RA-4.terminal", &[GATE, REJECT, "{answer: {gate: $it, option: approve}}"]),
        ("r6-always-succeeds", "RA-10.1.no-inferred-success", &["{grant: {}, as: it}", "{provider: {always: fail}}", USE]),
    ];
    for (fault, requirement, steps) in rows {
        assert_caught(fault, requirement, &steps.join(", "));
    }
}
