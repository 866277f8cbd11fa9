//! No process outlives a run.

use std::process::{Command, Stdio};

use super::REVOKED;
use crate::support::{BINARY, Folder, eventually, is_gone, ra_bench_with, run};

#[test]
fn a_grandchild_that_holds_the_pipes_is_ended_with_the_run() {
    let command = format!("sleep 600 & echo $! > pid; exec '{BINARY}' serve --stdio");
    let pid = run(&["--exec", &command, REVOKED]).exits(0).folder.read("pid");
    eventually("the grandchild's end", || is_gone(&pid));
}

#[test]
#[cfg(target_os = "linux")]
fn so_is_one_that_has_left_the_process_group() {
    for (option, how, case) in [
        ("--exec", "--stdio", REVOKED),
        ("--exec-once", "--once", "cwa/admission/capability-grant"),
    ] {
        for pipes in ["", ">/dev/null 2>&1"] {
            let escape =
                format!("setsid sh -c 'echo $$ > next; mv next pid; exec sleep 600' {pipes} &");
            let command = format!(
                "{escape} until [ -e pid ]; do sleep 0.01; done; exec '{BINARY}' serve {how}"
            );
            let pid = run(&[option, &command, case]).exits(0).folder.read("pid");
            eventually("the grandchild's end", || is_gone(&pid));
        }
    }
}

#[test]
fn an_interrupted_run_leaves_an_incomplete_report_and_no_process() {
    let notes = Folder::new();
    let stuck_on_revoke = format!(
        r#"while read -r line; do case $line in
            *ra.revoke*) sleep 600 & echo $! > '{0}/next'; mv '{0}/next' '{0}/pid'; wait;;
            *) printf '%s\n' "$line";; esac; done | '{BINARY}' serve --stdio"#,
        notes.path()
    );
    let ran = ra_bench_with(|command| {
        command.args(["run", "--exec", &stuck_on_revoke, "--timeout", "600", REVOKED]);
        let harness = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        eventually("the revocation", || notes.join("pid").exists());
        let signal = format!("kill -TERM {}", harness.id());
        assert!(Command::new("sh").args(["-c", &signal]).status().unwrap().success());
        harness.wait_with_output().unwrap()
    });
    assert_eq!(ran.exits(3).finds("ra", "incomplete").report["run"]["interrupted"], true);
    eventually("the adapter's end", || is_gone(&notes.read("pid")));
}
