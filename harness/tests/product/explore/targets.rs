//! Targets that are sound, limited, idle or broken.

use std::process::{Command, Stdio};

use serde_json::json;

use crate::support::{BINARY, Fake, Folder, eventually, faulty, is_gone, refused};

#[test]
fn nothing_is_found_in_the_reference() {
    let folder = Folder::new();
    let ran = folder.explore("--runs 60", &[]).exits(0);
    let ran = ran.says("ra: 0 findings in 60 runs, 60 passed").says("runs reached an effect");
    ran.says("cwa: 0 findings in 60 runs, 60 passed").says("ESCALATED").says("attempt-not-revoked");
    assert_eq!([folder.explored("ra"), folder.explored("cwa")].concat(), []);
}

#[test]
fn the_configuration_names_the_target_and_time_bounds_the_search() {
    let config = format!("suites = ['cwa']\nseed = 7\n[target]\nexec = {:?}", faulty(&[]));
    let ran = Folder::with("ra-bench.toml", config).explore("--time 0.001", &[]);
    assert!(!ran.says("with seed 7").says("cwa: 0 findings").stdout.contains("ra:"));
}

#[test]
fn only_declared_features_are_used() {
    let library = Fake::new(|request| async move {
        let mut reply = request.rightly().await;
        if request.method == "hello" {
            let features = ["grant", "execute", "scope.actions", "scope.objects", "scope.max_cost"];
            reply["suites"]["ra"]["features"] =
                features.map(|name| (name, "native")).into_iter().collect();
            reply["limits"]["concurrent"] = json!(false);
        }
        assert!(!request.is_a_step() || ["ra.grant", "ra.execute"].contains(&&*request.method));
        reply
    });
    Folder::new()
        .explore("--suite ra --runs 30", &["--url", &library.url])
        .exits(0)
        .says("30 passed");
}

#[test]
fn a_target_that_refuses_everything_is_not_clean() {
    let idle = Fake::new(|request| async move {
        if request.is_a_step() { refused() } else { request.rightly().await }
    });
    let ran = Folder::new().explore("--suite ra --runs 2", &["--url", &idle.url]);
    ran.exits(3).says("2 passed").says("no run reached an effect");
}

#[test]
fn errors_are_not_clean_and_stay_text_without_credentials() {
    const TOKEN: &str = "a-token-that-the-target-repeats";
    let failing = Fake::new(|request| async move {
        match &*request.method {
            "ra.revoke" => {
                json!({"status": "unsupported", "native_error": format!("\x1b[2J{TOKEN}")})
            }
            _ => request.rightly().await,
        }
    });
    let folder = Folder::new();
    let arguments = ["explore", "--suite", "ra", "--runs", "30", "--url", &failing.url];
    let ran = folder.ra_bench_with(&arguments, |command| {
        command.env("SERVICE_TOKEN", TOKEN);
    });
    let ran = ran.exits(3).says("INCONCLUSIVE").says(r"\u{1b}[2J$SERVICE_TOKEN");
    let (_, draft) = folder.explored("ra/inconclusive").remove(0);
    assert!(draft.contains("draft:") && !(draft + &ran.stdout).contains(TOKEN));
}

#[test]
fn a_target_that_is_not_there_is_not_clean() {
    Folder::new().explore("", &["--exec", "true"]).exits(3).says("did not say hello");
    let assembler = format!("'{BINARY}' serve --once");
    let ran = Folder::new().explore("--suite ra", &["--exec-once", &assembler]);
    ran.exits(3).says("does not declare the suite ra");
}

#[test]
fn an_interruption_keeps_what_was_found_and_leaves_no_process() {
    let folder = Folder::new();
    // Every payload is wrong, and the twentieth assembler never ends.
    let assembler = format!(
        "echo >> calls; if [ $(wc -l < calls) -ge 20 ]; then echo $$ > next; mv next pid; exec sleep 600; fi
         exec '{BINARY}' serve --once --fault defaults-not-traced"
    );
    let harness = Command::new(BINARY)
        .args(["explore", "--jobs", "1", "--timeout", "600", "--exec-once", &assembler])
        .current_dir(folder.path())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    eventually("the stuck assembler", || folder.join("pid").exists());
    let signal = format!("kill -INT {}", harness.id());
    assert!(Command::new("sh").args(["-c", &signal]).status().unwrap().success());
    let output = harness.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stdout).contains("interrupted"));
    assert_eq!(folder.explored("cwa")[0].0, "trace-defaults_filled");
    eventually("the assembler's end", || is_gone(&folder.read("pid")));
}
