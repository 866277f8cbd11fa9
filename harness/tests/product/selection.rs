//! Filters, and `list`.

use serde_json::Value;

use crate::support::{Folder, ra_bench, run};

fn listed(arguments: &[&str]) -> Vec<Value> {
    serde_json::from_str(&ra_bench(&[&["list", "--json"], arguments].concat()).exits(0).stdout)
        .unwrap()
}

#[test]
fn a_filtered_run_reports_only_what_it_ran_and_is_incomplete() {
    let ran = run(&["ra/mandates/revoked"]).exits(0).finds("ra", "incomplete");
    assert_eq!(ran.ids_that("passed"), ["ra/mandates/revoked"]);
    assert_eq!(ran.results().len(), 1);
    run(&["--group", "citizen"]).exits(0).finds("ra", "incomplete");
    run(&["--suite", "action"]).exits(0).finds("action", "conformant");
}

#[test]
fn a_word_that_matches_nothing_is_an_error_even_among_others() {
    run(&["revoked", "no-such-case"]).exits(2).says("\"no-such-case\" matches no case");
    run(&["--group", "states", "--group", "sates"]).exits(2).says("\"sates\"");
    run(&["--group", "states", "wider-cost"]).exits(2).says("of those selected");
    run(&["--suite", "nope"]).exits(2);
    run(&["--url", "localhost:1"]).exits(2).says("http://");
    run(&["--exec", "a", "--exec-once", "b"]).exits(2);
    run(&["--timeout", "nan"]).exits(2);
}

#[test]
fn list_shows_cases_by_id_or_by_requirement() {
    let by_requirement = listed(&["RA-8.1.widening-error"]);
    assert!(by_requirement.len() >= 6);
    for case in by_requirement {
        assert!(case["requirements"].as_array().unwrap().contains(&"RA-8.1.widening-error".into()));
        assert_eq!(case["level"], "must");
    }
    let requirements = listed(&["--requirements", "ra/mandates/revoked"]);
    assert_eq!(requirements[0]["id"], "RA-8.revocation");
    assert!(requirements[0]["cases"].as_array().unwrap().contains(&"ra/mandates/revoked".into()));
    ra_bench(&["list", "--requirements"]).exits(0).says("untestable");
}

#[test]
fn list_takes_an_id_of_any_length() {
    let id = "X".repeat(70_000);
    let entry = format!("{{id: {id}, section: a, level: must, summary: s}}");
    let folder = Folder::with("requirements.yaml", format!("suite: ra\nrequirements: [{entry}]"));
    folder.write("a.yaml", "title: t\nrequirements: [RA-8.revocation]\nsteps: [grant: {}]");
    let ran = folder.ra_bench(&["list", "--requirements", "--cases", "."]).exits(0);
    ran.says(&format!("{id}  must      no case"));
}
