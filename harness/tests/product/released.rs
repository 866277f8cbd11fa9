//! What release 0.1.0 wrote or read, in format 1, still opens.

use serde_json::Value;

use crate::support::*;

fn stored() -> Folder {
    Folder::copy_of(&project("harness/tests/fixtures/format-1"))
}

#[test]
fn its_report_is_rendered_whole_and_left_as_it_is() {
    let folder = stored();
    let before = folder.read("report/report.json");
    folder.ra_bench(&["report", "render", "report"]).exits(0);
    assert_eq!(folder.read("report/report.json"), before);

    let page = folder.read("report/report.html");
    let report: Value = serde_json::from_str(&before).unwrap();
    let ids =
        ["results", "requirements"].into_iter().flat_map(|list| report[list].as_array().unwrap());
    ids.for_each(|own| {
        assert!(page.contains(own["id"].as_str().unwrap().rsplit('/').next().unwrap()))
    });
    for text in [
        "Not conformant",
        "attempt-not-revoked",
        "provider academy-us",
        "2 of 2 must cases",
        "partly tested",
    ] {
        assert!(page.contains(text), "{text}");
    }
    assert!(!page.contains("serve --stdio"));
}

#[test]
fn its_report_is_compared_with_a_new_one_and_names_the_release_that_verifies_it() {
    let folder = stored();
    let (cases, fault) = (
        ["ra/mandates/revoked", "ra/states/enrolment", "sgs/workflow/signed-prompt-runs"],
        faulty(&["revocation-unchecked"]),
    );
    let new = run(&[&cases[..], &["--exec", &fault]].concat()).exits(1);
    let new = new.folder.join("reports/latest");
    folder
        .ra_bench(&["report", "diff", "report", new.to_str().unwrap()])
        .exits(0)
        .says("0 regressions");
    folder
        .ra_bench(&["report", "verify", "report"])
        .exits(3)
        .says("the ra-bench 0.1.0 that made it");
}

#[test]
fn its_configuration_case_and_baseline_still_open_the_gate() {
    let folder = stored();
    let binaries = std::path::Path::new(BINARY).parent().unwrap().display();
    let line = format!("cd '{}' && PATH='{binaries}':$PATH ra-bench run", folder.path());
    in_a_shell(&line)
        .exits(0)
        .says("ra/revoked (in the baseline: Revocation lists are not read yet)");
}
