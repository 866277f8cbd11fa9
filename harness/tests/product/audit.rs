//! What an auditor does with a report: verify it, compare it, and check who signed it.

use std::process::Command;
use std::sync::LazyLock;

use ra_bench_schemas::digest::sha256_hex;
use serde_json::{Value, json};

use crate::support::{Folder, Ran, faulty};

const REVOKED: &str = "ra/mandates/revoked";
const REPORT_FILES: [&str; 4] = ["report.html", "junit.xml", "summary.md", "badge.svg"];

fn report_of(faults: &[&str], more: &[&str]) -> Folder {
    let folder = Folder::new();
    let arguments =
        ["run", "--out", ".", "--exec", &faulty(faults), REVOKED, "ra/mandates/over-cost"];
    folder.ra_bench(&[&arguments[..], more].concat());
    folder
}

/// The first five results pass, and the last one fails.
static FAILING: LazyLock<[String; 2]> = LazyLock::new(|| {
    let folder = report_of(&["revocation-unchecked"], &[]);
    ["report.json", "transcripts.jsonl"].map(|name| folder.read(name))
});

/// Verifies after an edit by someone who knows to put the digest right.
fn verify_edited(edit: impl FnOnce(&mut Value, &mut Vec<Value>)) -> Ran {
    let mut report: Value = serde_json::from_str(&FAILING[0]).unwrap();
    let mut lines = FAILING[1].lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    edit(&mut report, &mut lines);
    let transcripts: String = lines.iter().map(|line| format!("{line}\n")).collect();
    report["transcripts_sha256"] = sha256_hex(&transcripts).into();
    let folder = Folder::with("report.json", report.to_string());
    folder.write("transcripts.jsonl", transcripts);
    folder.ra_bench(&["report", "verify", "report.json"])
}

fn events<'a>(line: &'a mut Value, run: &str) -> &'a mut Vec<Value> {
    line[run]["events"].as_array_mut().unwrap()
}

#[test]
fn an_honest_report_verifies_whatever_its_verdict() {
    verify_edited(|_, _| {}).exits(0).says("consistent").says("ra: not-conformant");
    let unreachable = Folder::new();
    unreachable.ra_bench(&["run", REVOKED, "--exec", "exit 1"]).exits(3);
    unreachable.ra_bench(&["report", "verify", "reports/latest"]).exits(0).says("ra: incomplete");
}

#[test]
fn an_edit_of_the_report_is_found() {
    for (pointer, value, message) in [
        (
            "/results/5/outcome",
            json!("passed"),
            "the report says passed, and judging it again gives failed",
        ),
        ("/results/5/level", json!("advisory"), "at /level"),
        ("/results/5/findings", json!([]), "at /findings/0"),
        ("/verdicts/ra", json!("conformant"), "at /verdicts/ra"),
        ("/verdicts/ra", json!("certified"), "is not valid"),
        ("/gate", json!("pass"), "at /gate"),
        ("/suites/ra/gaps", json!([]), "at /suites/ra/gaps"),
        ("/requirements/0/summary", json!("Anything goes."), "at /requirements/0/summary"),
        ("/run/seed", json!(1), "not this case's and seed's"),
        ("/run/selection/filters", json!([]), "the case is missing from the report"),
        ("/target/hello/suites/ra/features", json!({}), "cannot have run"),
    ] {
        verify_edited(|report, _| *report.pointer_mut(pointer).unwrap() = value)
            .exits(1)
            .says(message);
    }
    verify_edited(|report, _| report["certified_by"] = json!("me"))
        .exits(1)
        .says("at /certified_by");
}

#[test]
fn a_dropped_or_repeated_case_is_found() {
    let results = |report: &mut Value| std::mem::take(report["results"].as_array_mut().unwrap());
    let dropped = verify_edited(|report, lines| {
        report["results"] = results(report)[..5].into();
        lines.pop();
    });
    dropped.exits(1).says(&format!("{REVOKED}: the case is missing"));
    let repeated = verify_edited(|report, _| {
        let all = results(report);
        report["results"] = [&all[..], &all[..1]].concat().into();
    });
    repeated.exits(1).says("at /results/6");
    verify_edited(|_, lines| drop(lines.remove(0))).exits(1).says("its transcript is missing");
}

#[test]
fn a_transcript_must_be_its_cases_own_and_whole() {
    let not_its_own = "the transcript is not this case's and seed's";
    let swapped = verify_edited(|_, lines| {
        let (first, second) = (lines[0]["id"].clone(), lines[1]["id"].clone());
        (lines[0]["id"], lines[1]["id"]) = (second, first);
    });
    swapped.exits(1).says(not_its_own);
    let no_control =
        verify_edited(|_, lines| drop(lines[0].as_object_mut().unwrap().remove("control")));
    no_control.exits(1).says("its control run is missing");
    let easier = verify_edited(|_, lines| {
        let execute =
            events(&mut lines[0], "main").iter_mut().find(|event| event["method"] == "ra.execute");
        execute.unwrap()["params"]["operation"]["cost"] = json!(99999);
    });
    easier.exits(1).says("99999 at /params/operation/cost");
    let shortened =
        verify_edited(|_, lines| events(&mut lines[5], "main").retain(|event| event["step"] != 3));
    shortened.exits(1).says(not_its_own);
}

#[test]
fn the_files_beside_the_report_must_be_its_own() {
    let folder = report_of(&["revocation-unchecked"], &[]);
    let verify = || folder.ra_bench(&["report", "verify", "."]);
    for name in REPORT_FILES {
        let original = folder.read(name);
        folder.write(name, original.replace("not-conformant", "conformant"));
        verify().exits(1).says(name);
        folder.ra_bench(&["report", "render", "report.json"]).exits(0);
        assert_eq!(folder.read(name), original);
    }
    let transcripts = folder.read("transcripts.jsonl");
    folder.write("transcripts.jsonl", transcripts.replace('\n', "\r\n"));
    verify().exits(1).says("its line ends were converted");
    std::fs::remove_file(folder.join("transcripts.jsonl")).unwrap();
    verify().exits(1).says("transcripts.jsonl is missing");
    folder.ra_bench(&["report", "render", ".", "--out", "alone"]).exits(0);
    assert!(REPORT_FILES.iter().all(|name| folder.join("alone").join(name).exists()));
}

#[test]
fn a_pipe_in_a_reports_folder_is_not_waited_for() {
    let folder = report_of(&[], &[]);
    for name in ["summary.md", "transcripts.jsonl", "report.json"] {
        std::fs::remove_file(folder.join(name)).unwrap();
        assert!(Command::new("mkfifo").arg(folder.join(name)).status().unwrap().success());
        let ran = folder.ra_bench(&["report", "verify", "."]);
        ran.exits(2).says(&format!("{name}: not a regular file"));
    }
}

#[test]
fn what_this_release_cannot_verify_names_what_can() {
    let older = verify_edited(|report, _| {
        report["harness"]["version"] = json!("0.0.7");
        report["corpus"] = json!({"revision": "0.0.7", "digest": "00"});
    });
    older.exits(3).says("the ra-bench 0.0.7 that made it");
    verify_edited(|report, _| report["format"] = json!(3)).exits(3).says("format 3");

    let (folder, cases) = (Folder::with("other.json", "{}"), crate::cwa_layout::fixtures());
    folder.ra_bench(&["run", "--cases", &cases, "--out", "."]).exits(0);
    folder.ra_bench(&["report", "verify", "."]).exits(3).says("give those with --cases");
    folder.ra_bench(&["report", "verify", ".", "--cases", Folder::copy_of(&cases).path()]).exits(0);
    let (converted, name) = (Folder::copy_of(&cases), "cases/two-items/expected.payload.txt");
    converted.write(name, converted.read(name).replace('\n', "\r\n"));
    let ran = folder.ra_bench(&["report", "verify", ".", "--cases", converted.path()]);
    ran.exits(3).says("have another digest").says("line ends");
    folder.ra_bench(&["report", "verify", "other.json"]).exits(2).says("not an ra-bench report");
}

#[test]
fn a_diff_fails_when_a_pass_became_anything_else() {
    let (sound, broken) = (report_of(&[], &[]), report_of(&["revocation-unchecked"], &[]));
    let diff = |before: &Folder, after: &Folder| {
        sound.ra_bench(&["report", "diff", before.path(), after.path()])
    };
    diff(&sound, &sound).exits(0).says("0 regressions, 0 fixed");
    diff(&sound, &broken).exits(1).says(&format!("Regressions\n  - {REVOKED}: passed -> failed"));
    diff(&broken, &sound).exits(0).says(&format!("Fixes\n  - {REVOKED}: failed -> passed"));
    diff(&sound, &report_of(&[], &["--shard", "1/2"])).exits(1).says("passed -> not run");
    diff(&sound, &report_of(&[], &["--timeout", "0.001"])).exits(1).says("passed -> inconclusive");
}

#[test]
fn a_diff_tells_a_changed_corpus_from_a_regression() {
    let cases = Folder::copy_of(&crate::cwa_layout::fixtures());
    let folder = Folder::new();
    folder.ra_bench(&["run", "--cases", cases.path(), "--out", "before"]).exits(0);
    std::fs::remove_dir_all(cases.join("cases/blocks")).unwrap();
    folder.ra_bench(&["run", "--cases", cases.path(), "--out", "after"]).exits(0);
    folder
        .ra_bench(&["report", "diff", "before", "after"])
        .exits(0)
        .says("cwa/cases/blocks: passed -> removed");
    let reversed = folder.ra_bench(&["report", "diff", "after", "before", "--json"]).exits(0);
    let changes: Value = serde_json::from_str(&reversed.stdout).unwrap();
    assert_eq!(
        changes["corpus"][1],
        json!({"id": "cwa/cases/blocks", "before": "new", "after": "passed"})
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_diff_that_cannot_be_written_is_no_success() {
    let arguments = ["report", "diff", ".", ".", "--json"];
    let ran = report_of(&[], &[]).ra_bench_with(&arguments, |command| {
        command.stdout(std::fs::File::create("/dev/full").unwrap());
    });
    ran.exits(2).says("cannot write to stdout");
}

#[test]
#[ignore = "needs ssh-keygen"]
fn one_signature_covers_the_whole_report() {
    let folder = report_of(&["revocation-unchecked"], &[]);
    let holds = |script: &str| {
        Command::new("sh")
            .args(["-ec", script])
            .current_dir(folder.path())
            .output()
            .unwrap()
            .status
            .success()
    };
    assert!(holds(
        "ssh-keygen -q -t ed25519 -N '' -f key
         echo \"ci@example.com $(cat key.pub)\" > allowed_signers
         ssh-keygen -Y sign -f key -n ra-bench report.json"
    ));
    let signed = "ssh-keygen -Y verify -f allowed_signers -I ci@example.com -n ra-bench -s report.json.sig < report.json";
    assert!(holds(signed));

    // Another run's transcripts go with the signed report only if its digest is changed to fit.
    let other = report_of(&[], &[]);
    folder.write("transcripts.jsonl", other.read("transcripts.jsonl"));
    folder.ra_bench(&["report", "verify", "."]).exits(1).says("does not have the report's digest");
    folder.write("report.json", other.read("report.json"));
    assert!(!holds(signed));
}
