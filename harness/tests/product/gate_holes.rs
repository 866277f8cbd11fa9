//! Ways in which a gate could open for a system that was not tested, or that has got worse.

use std::time::Duration;

use serde_json::{Value, json};

use crate::support::*;

const REVOKED: &str = "ra/mandates/revoked";
const BASELINE: [&str; 2] = ["--baseline", "baseline.toml"];

fn from_below(folder: &Folder, below: &str) -> Ran {
    std::fs::create_dir_all(folder.join(below)).unwrap();
    in_a_shell(&format!("cd '{}/{below}' && '{BINARY}' run {REVOKED}", folder.path()))
}

fn with_a_faulty_target() -> Folder {
    let command = faulty(&["revocation-unchecked"]);
    Folder::with(
        "ra-bench.toml",
        format!("[target]\nexec = \"test -f ra-bench.toml && {command}\"\n"),
    )
}

#[test]
fn the_configuration_is_found_from_a_subfolder_and_not_beyond_the_repository() {
    let folder = with_a_faulty_target();
    folder.write(".git/HEAD", "");
    from_below(&folder, "src/deep").exits(1);
    folder.write("src/.git", "gitdir: elsewhere");
    from_below(&folder, "src/deep").exits(0).says("self-test");
}

#[test]
fn another_users_configuration_above_is_never_read() {
    let folder = with_a_faulty_target();
    let file = folder.join("ra-bench.toml");
    // Only root can give a file away. Anyone else finds one of root's to link to.
    if std::os::unix::fs::chown(&file, Some(65534), None).is_err() {
        std::fs::remove_file(&file).unwrap();
        std::os::unix::fs::symlink("/etc/passwd", &file).unwrap();
    }
    from_below(&folder, "src").exits(0).says("is another user's").says("self-test");
}

#[test]
fn every_output_of_a_run_with_no_target_calls_it_a_self_test() {
    let ran = run(&["--suite", "action"]).exits(0).finds("action", "conformant").says("self-test");
    for name in ["report.json", "report.html", "junit.xml", "summary.md", "badge.svg"] {
        assert!(ran.folder.read(&format!("reports/latest/{name}")).contains("self-test"), "{name}");
    }
    let verify = ["report", "verify", "reports/latest", "--require", "conformant"];
    ran.folder.ra_bench(&verify[..3]).exits(0).says("self-test");
    ran.folder.ra_bench(&verify).exits(1).says("a self-test is of the built-in reference");
    assert!(!run(&[REVOKED, "--exec", &faulty(&[])]).stdout.contains("self-test"));
}

#[test]
fn the_starters_workflow_insists_on_a_target() {
    let workflow =
        ra_bench(&["init", "python"]).exits(0).folder.read(".github/workflows/ra-bench.yml");
    assert!(workflow.contains("ra-bench run --require-target"));
}

#[test]
fn a_second_wrong_field_shuts_the_gate_and_shows_in_a_diff() {
    for (cases, first, second, field) in [
        (
            &["--suite", "cwa", "--group", "admission"][..],
            "digest-of-the-bytes",
            "producer-rows-dropped",
            "trace:/excluded",
        ),
        (
            &["ra/states/enrolment"],
            "mandate-has-no-expiry",
            "mandate-drops-proofs",
            "r4-bounds:/R4/proof_requirements",
        ),
    ] {
        let folder = Folder::new();
        let run = |faults: &[&str], more: &[&str]| {
            folder.ra_bench(&[&["run", "--exec", &faulty(faults)], cases, &BASELINE, more].concat())
        };
        run(&[first], &["--update-baseline", "--out", "one"]).exits(0);
        run(&[first], &[]).exits(0);
        run(&[first, second], &["--out", "two"]).exits(1).says(field);
        folder.ra_bench(&["report", "diff", "one", "two"]).exits(1).says(field);
        folder.ra_bench(&["report", "diff", "two", "one"]).exits(0).says("no longer on");
    }
}

#[test]
fn a_known_leak_of_reasoning_does_not_hide_a_leak_of_secrets() {
    let folder = Folder::new();
    let run = |faults: &[&str], more: &[&str]| {
        let target = ["run", "RA-14.no-secrets", "--exec", &faulty(faults)];
        folder.ra_bench(&[&target, &BASELINE[..], more].concat())
    };
    run(&["r6-copies-reasoning"], &["--update-baseline"]).exits(0);
    run(&["r6-copies-reasoning", "r6-copies-secrets"], &[]).exits(1).says("r6-no-secret:secrets");
}

#[test]
fn a_name_with_no_step_or_field_stands_for_one_finding() {
    const CASE: &str = "ra/states/enrolment";
    let entry = format!("[cases.\"{CASE}\"]\nreason = \"Known\"\nchecks = [\"r4-bounds\"]\n");
    let folder = Folder::with("baseline.toml", entry);
    let run = |faults| {
        folder.ra_bench(&[&["run", CASE, "--exec", &faulty(faults)][..], &BASELINE].concat())
    };
    run(&["mandate-has-no-expiry"]).exits(0);
    run(&["mandate-has-no-expiry", "mandate-drops-proofs"]).exits(1);
}

#[test]
fn a_suite_that_the_baseline_names_and_the_target_has_dropped_shuts_the_gate() {
    let fake = Fake::new(|request| async move {
        let mut reply = request.rightly().await;
        if request.method == "hello" {
            reply["suites"] = json!({"sgs": reply["suites"]["sgs"]});
        }
        reply
    });
    let entries = [
        format!("[cases.\"{REVOKED}\"]\nreason = \"Known\"\nchecks = [\"a\"]"),
        "[absent]\n\"ra/restart\" = \"None\"".into(),
    ];
    for entry in entries {
        let folder = Folder::with("baseline.toml", entry);
        let run = |more: &[&str]| {
            folder.ra_bench(
                &[&["run", "revoked-among-others", "--url", &fake.url][..], &BASELINE, more]
                    .concat(),
            )
        };
        run(&[]).exits(1).says("the suite ra, which the target no longer declares");
        run(&["--suite", "sgs"]).exits(0);
    }
}

#[test]
fn verify_ties_the_hello_and_the_facts_of_the_run_to_the_transcripts() {
    let folder = run(&[REVOKED]).exits(0).folder;
    let honest: Value = serde_json::from_str(&folder.read("reports/latest/report.json")).unwrap();
    for edit in [
        json!({"target": {"hello": {"name": "another system"}}}),
        json!({"target": {"hello": {"suites": {"ra": {"features": {"inspect": "adapter"}}}}}}),
        json!({"kind": "conformance", "target": {"transport": "exec"}}),
        json!({"target": {"address": "https://production.example/"}}),
        json!({"run": {"started_at": "2030-01-31T09:00:00Z"}}),
        json!({"run": {"strict": true}}),
    ] {
        let mut report = honest.clone();
        json_patch::merge(&mut report, &edit);
        folder.write("reports/latest/report.json", report.to_string());
        folder.ra_bench(&["report", "render", "reports/latest"]).exits(0);
        folder.ra_bench(&["report", "verify", "reports/latest"]).exits(1).says("another `hello`");
    }
}

#[test]
fn verify_ties_the_cwa_authors_report_to_the_results() {
    let (folder, cases) = (Folder::new(), project("harness/tests/fixtures/cwa"));
    let assembler = format!("'{BINARY}' serve --once --fault digest-of-the-bytes");
    let origin = ["--contract-repository", "a/b", "--contract-commit", &"0".repeat(40)];
    folder
        .ra_bench(
            &[&["run", "--cases", &cases, "--exec-once", &assembler, "--out", "."][..], &origin]
                .concat(),
        )
        .exits(1);
    let verify = || folder.ra_bench(&["report", "verify", ".", "--cases", &cases]);
    verify().exits(0).says("conformance-report.json");
    let honest = folder.read("conformance-report.json");
    for (old, new) in [("\"failed\"", "\"passed\""), ("a/b", "a/c")] {
        folder.write("conformance-report.json", honest.replace(old, new));
        verify().exits(1).says("conformance-report.json beside the report did not come from it");
    }
}

#[test]
fn a_case_may_have_the_name_of_a_shared_file() {
    let (folder, case) =
        (Folder::new(), std::fs::read(project("cases/ra/mandates/revoked-passage.yaml")).unwrap());
    for name in ["other", "records", "scene", "world"] {
        folder.write(format!("{name}.yaml"), &case);
    }
    let ran = run(&["--cases", folder.path()]).exits(0);
    assert_eq!(ran.ids_that("passed"), ["ra/other", "ra/records", "ra/scene", "ra/world"]);
}

#[test]
fn slow_polls_count_towards_the_time_out() {
    let polls = std::sync::Arc::new(std::sync::atomic::AtomicUsize::new(0));
    let counted = polls.clone();
    let fake = Fake::new(move |request| {
        let polls = counted.clone();
        async move {
            if request.method == "poll" {
                polls.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
                tokio::time::sleep(Duration::from_secs(1)).await;
            } else if !request.is_a_step() {
                return request.rightly().await;
            }
            json!({"status": "accepted", "ticket": "t"})
        }
    });
    fake.run(&["ra/states/enrolment", "--timeout", "3"]).exits(3).says("still `accepted` after 3s");
    assert!(polls.load(std::sync::atomic::Ordering::Relaxed) <= 3);
}

#[test]
#[cfg(target_os = "linux")]
fn under_nohup_a_run_outlives_a_hang_up() {
    // The adapter's parent is the harness, which has set up its signals by then.
    let adapter = format!("kill -HUP \\$PPID; exec '{BINARY}' serve --stdio");
    in_a_shell(&format!("nohup '{BINARY}' run {REVOKED} --exec \"{adapter}\"")).exits(0);
}
