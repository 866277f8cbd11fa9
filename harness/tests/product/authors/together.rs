//! Somebody's own cases beside the bundled ones, and house rules.

use serde_json::{Value, json};

use crate::support::Folder;

const BUNDLED: &str = "ra/mandates/revoked";
const REQUIREMENTS: &str = "suite: ra
requirements:
  - {id: HOUSE-1, section: a, level: must, summary: s}
  - {id: RA-8.revocation, section: a, level: advisory, summary: s}
";
const STRICTER: &str = "title: Nothing costs more than 500
requirements: [HOUSE-1]
steps:
  - {grant: {}, as: mandate}
  - execute: {mandate: $mandate, cost: 501}
    control: {cost: 500}
    expect: {attempts: 0}
";
const CASCADE: &str = "title: A revocation stops the children too
requirements: [HOUSE-1]
steps:
  - {grant: {}, as: mandate}
  - {delegate: {mandate: $mandate}, as: child}
  - {revoke: {mandate: $mandate}, control: omit}
  - {execute: {mandate: $child}, expect: {attempts: 0}}
";

fn folder_with(case: &str) -> Folder {
    let folder = Folder::with("mine/house/rule.yaml", case);
    folder.write("mine/requirements.yaml", REQUIREMENTS);
    folder
}

#[test]
fn a_house_rule_passes_the_lint_and_counts_beside_bundled_cases_that_keep_their_level() {
    folder_with(STRICTER).ra_bench(&["case", "lint", "mine"]).exits(1).says("does not pass");
    let folder = folder_with(&format!("{STRICTER}house_rule: Our auditors ask for it"));
    folder.ra_bench(&["case", "lint", "mine"]).exits(0);
    folder.ra_bench(&["explain", "ra/house/rule", "--with-cases", "mine"]).says("Our auditors");

    folder.write("ra-bench.toml", "with_cases = 'mine'");
    let ran = folder.ra_bench(&["run", BUNDLED, "ra/house"]).exits(1);
    assert_eq!([ran.ids_that("failed"), ran.ids_that("passed")], [["ra/house/rule"], [BUNDLED]]);
    assert!(ran.results().iter().all(|result| result["level"] == "must"));
    let verify = ["report", "verify", "reports/latest"];
    folder.ra_bench(&verify).exits(3).says("give those with --with-cases");
    folder.ra_bench(&[&verify[..], &["--with-cases", "mine"]].concat()).exits(0);
}

#[test]
fn an_own_case_cannot_take_the_place_of_a_bundled_one() {
    let folder = folder_with(CASCADE);
    folder.write("mine/mandates/revoked.yaml", CASCADE);
    folder.ra_bench(&["run", "--with-cases", "mine"]).exits(2).says("is already taken");
}

#[test]
fn strength_names_what_only_the_own_cases_catch() {
    // To the bundled cases, rejecting an unknown field is only advisory.
    let case = "title: t
requirements: [ACT-6.unsupported]
variations: {field: {patch: {colour: red}}, version: {patch: {schema_version: '99.0.0'}}}
steps:
  - validate: {patch: $patch}
    control: {patch: null}
    expect: {status: refused}
";
    let folder = Folder::with("mine/version.yaml", case);
    let ran = folder.ra_bench(&["case", "strength", "--json", "--cases", "mine"]).exits(1);
    let matrix: Value = serde_json::from_str(&ran.stdout).unwrap();
    let all = matrix["suites"][0]["beside_the_bundled"].as_array().unwrap();
    let (new, known): (Vec<_>, Vec<_>) =
        all.iter().partition(|own| own["also_caught_by"].is_null());
    assert_eq!(
        json!(new),
        json!([{"fault": "unknown-fields-accepted", "level": "must", "also_caught_by": null}])
    );
    assert!(!known.is_empty());
}

#[test]
fn new_cases_in_two_groups_share_one_root() {
    let folder = Folder::new();
    for file in ["mine/first/a.yaml", "mine/second/b.yaml"] {
        folder.ra_bench(&["case", "new", file, "--suite", "ra"]).exits(0).says("--cases mine\n");
        assert!(folder.read(file).contains("$schema=../case.schema.json"));
    }
}
