//! Our own CWA cases: their format, their export, and CWA's own report.

use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::cwa_layout::fixtures;
use crate::support::{BINARY, Folder, Ran, project, ra_bench, run};

const THEIR_REPORT: &str = "reports/latest/conformance-report.json";
const COMMIT: &str = "0123456789abcdef0123456789abcdef01234567";
const STATED: [&str; 4] = ["--contract-repository", "owner/cwa", "--contract-commit", COMMIT];

const CASE: &str = "title: t
requirements: [R-16]
snapshot: {budget: {input: 21}}
items:
  - {id: a, relevance: 0.9}
  - {id: b, relevance: 0.1}
expect: {omitted: [b]}
";

/// Holds a document against one of CWA's schemas, where the contract is at hand.
fn assert_valid_for_cwa(schema: &str, document: &Value) {
    let path = project(&format!("../shared/specs/cwa-contract/schema/{schema}.schema.json"));
    if let Ok(schema) = std::fs::read(path) {
        let schema = serde_json::from_slice(&schema).unwrap();
        jsonschema::validate(&schema, document).unwrap();
    }
}

fn their_report(ran: &Ran) -> Value {
    let report = serde_json::from_str(&ran.folder.read(THEIR_REPORT)).unwrap();
    assert_valid_for_cwa("conformance_report", &report);
    report
}

#[test]
fn a_case_is_judged_by_the_decisions_that_it_states() {
    run(&["--cases", Folder::with("a.yaml", CASE).path()]).exits(0);
    let wrong = Folder::with("a.yaml", CASE.replace("[b]", "[a]"));
    run(&["--cases", wrong.path()]).exits(1).says(r#"expected     "a" at /excluded/0/item_id"#);
}

#[test]
fn a_mistake_in_a_cwa_case_is_reported_with_its_line() {
    for (from, to, line, cause) in [
        ("relevance: 0.9", "then: expird", 5, "is not `included`, an exclusion code"),
        ("relevance: 0.9", "slot: nowhere", 5, "say with `like`"),
        ("relevance: 0.9", "without: [bdy]", 5, "no place \"/bdy\""),
        ("relevance: 0.9", "then: {variant: short}", 7, "`a` has no variant `short`"),
        ("relevance: 0.9", "body: {words: 100001}", 5, "from 0 to 100,000"),
        ("relevance: 0.9", "body: {words: -1}", 5, "from 0 to 100,000"),
        ("[b]", "[c]", 7, "`c` is no item"),
        ("omitted: [b]", "omitted: [b], rejected: true", 7, "has no decisions"),
        ("omitted: [b]", "omited: [b]", 7, "unknown key `omited`"),
        ("omitted: [b]", "conflicts: {g: {decided_by: moot}}", 7, "no conflict group `g`"),
        ("input: 21", "input: {raw: '1e400'}", 7, "has to be rejected"),
        ("snapshot:", "steps:", 3, "unknown key `steps`"),
    ] {
        let folder = Folder::with("a.yaml", CASE.replacen(from, to, 1));
        run(&["--cases", folder.path()]).exits(2).says(&format!("a.yaml:{line}:")).says(cause);
    }
}

#[test]
fn a_case_that_would_grow_without_bound_is_refused() {
    let items = |count| format!("items: [{}]", "{id: a, body: {words: 100000}},".repeat(count));
    let placed = |count| {
        let placement = "{slot: evidence.knowledge, wrap: 'xml:a'},".repeat(count);
        let item = format!("{{id: a, body: {}}}", "x".repeat(1 << 20));
        format!("snapshot: {{profile: {{placement: [{placement}]}}}}\nitems: [{item}]")
    };
    for (body, cause) in [
        (items(5000), "at most 2,000,000 words"),
        (items(1) + "\ngenerate: {seed: 1, passages: 20000, words: 100, keep: 1}", "2,000,000"),
        (placed(101), "at most 100 placements"),
        (placed(100), "the limit of 64 MiB"),
    ] {
        let folder = Folder::with("a.yaml", format!("title: t\nrequirements: [R-16]\n{body}"));
        let ran = folder.ra_bench(&["case", "lint", "."]).exits(1);
        ran.says(cause).says("1 problem;");
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn the_export_is_the_corpus_and_never_gets_cwas_own_report() {
    let out = Folder::new();
    ra_bench(&["case", "export", "--suite", "cwa", "--out", out.path()]).exits(0);
    ra_bench(&["case", "export", "--suite", "cwa", "--out", out.path()]).exits(2).says("not empty");
    ra_bench(&["case", "export", "--suite", "ra", "--out", "ra"]).exits(2);

    let exported = run(&[&["--cases", out.path()][..], &STATED].concat()).exits(0);
    let bundled = run(&["--suite", "cwa"]).exits(0).finds("cwa", "conformant");
    assert_eq!(exported.ids_that("passed").len(), bundled.results().len());
    assert!([exported, bundled].iter().all(|ran| !ran.folder.join(THEIR_REPORT).exists()));

    let traces = std::fs::read_dir(out.join("cases"))
        .unwrap()
        .map(|case| case.unwrap().path().join("expected.trace.json"));
    let traces: Vec<Value> =
        traces.map(|path| serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()).collect();
    let rows = traces
        .iter()
        .flat_map(|trace| trace["excluded"].as_array().unwrap().iter().chain([&trace["refused"]]));
    let decided = rows
        .filter(|row| row["stage"] != "producer")
        .filter_map(|row| row["reason"].as_str()?.split(':').next());
    assert_eq!(decided.collect::<std::collections::BTreeSet<_>>().len(), 29 + 6);
}

#[test]
fn cwas_own_report_has_every_case_and_calls_inconclusive_failed() {
    let reference = format!("'{BINARY}' serve --once");
    let uneven = format!(
        "cat > in.$$; grep -q message-blocks in.$$ && {{ echo 'renderer cwa-message-blocks/v1 is not provided' >&2; exit 3; }}
         grep -q turn-1 in.$$ || exit 1; {reference} < in.$$"
    );
    let named = ["--target-name", "mine", "--target-version", "1.2", "--contract-dirty"];
    let ran =
        run(&[&["--cases", &fixtures(), "--exec-once", &uneven][..], &named, &STATED].concat())
            .exits(3);
    let report = their_report(&ran);
    assert_eq!(report["implementation"], json!({"name": "mine", "version": "1.2"}));
    assert_eq!(
        report["contract"],
        json!({"repository": "owner/cwa", "commit": COMMIT, "dirty": true})
    );
    let outcomes =
        report["cases"].as_array().unwrap().iter().map(|case| [&case["id"], &case["outcome"]]);
    assert_eq!(
        json!(outcomes.collect::<Vec<_>>()),
        json!([["blocks", "skipped"], ["no-query", "failed"], ["two-items", "passed"]])
    );
    assert!(report["cases"][1]["detail"].as_str().unwrap().contains("exit status: 1"));
    assert_eq!(
        report["rejections"],
        json!([{"id": "no-budget", "rules": ["R-17"], "outcome": "rejected"}])
    );
}

#[test]
fn cwas_own_report_takes_a_whole_run_and_a_known_origin() {
    let cases = Folder::copy_of(&fixtures());
    let filtered = run(&[&["--cases", cases.path(), "two-items"][..], &STATED].concat())
        .says("takes a run of all the cases");
    let unknown = run(&["--cases", cases.path()]).exits(0).says("give --contract-repository");
    assert!([filtered, unknown].iter().all(|ran| !ran.folder.join(THEIR_REPORT).exists()));
    run(&["--cases", cases.path(), "--contract-commit", "main"]).exits(2);
}

#[test]
fn git_tells_where_the_cases_came_from() {
    let checkout = Folder::copy_of(&fixtures());
    let git = |arguments: &[&str]| {
        let mut git = Command::new("git");
        git.current_dir(Path::new(checkout.path())).env("GIT_CONFIG_GLOBAL", "/dev/null");
        let output = git
            .args(["-c", "user.name=t", "-c", "user.email=t@example.org"])
            .args(arguments)
            .output()
            .unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    };
    git(&["init"]);
    git(&["remote", "add", "origin", "git@github.com:owner/cwa.git"]);
    git(&["add", "."]);
    git(&["commit", "-m", "Add cases"]);
    let origin = || their_report(&run(&["--cases", checkout.path()]).exits(0))["contract"].take();
    assert_eq!(
        origin(),
        json!({"repository": "owner/cwa", "commit": git(&["rev-parse", "HEAD"]), "dirty": false})
    );
    checkout.write("notes.txt", "");
    assert_eq!(origin()["dirty"], true);
}
