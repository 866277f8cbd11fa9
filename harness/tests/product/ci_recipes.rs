//! The GitHub Action, and the workflow that the manual offers.

use std::os::unix::fs::symlink;
use std::process::Command;

use serde_json::Value;

use crate::support::{BINARY, Folder, faulty, project};

/// Runs the action's own step as a runner would, and gives its exit code.
fn action(workspace: &Folder, inputs: &[(&str, &str)]) -> i32 {
    let text = std::fs::read_to_string(project("action.yml")).unwrap();
    let action: Value = serde_saphyr::from_str(&text).unwrap();
    let steps = action["runs"]["steps"].as_array().unwrap();
    let step = steps.iter().find(|step| step["id"] == "gate").unwrap();
    let mut shell = Command::new("bash");
    shell
        .args(["-eo", "pipefail", "-c", step["run"].as_str().unwrap()])
        .current_dir(workspace.path());
    for (variable, expression) in step["env"].as_object().unwrap() {
        let name =
            expression.as_str().unwrap().trim_start_matches("${{ inputs.").trim_end_matches(" }}");
        let given = inputs.iter().find(|(own, _)| *own == name).map(|(_, value)| *value);
        shell.env(
            variable,
            given.or(action["inputs"][name]["default"].as_str()).unwrap_or_default(),
        );
    }
    let tools = Folder::new();
    symlink(BINARY, tools.join("ra-bench")).unwrap();
    shell.env("PATH", format!("{}:{}", tools.path(), std::env::var("PATH").unwrap()));
    shell.env("GITHUB_OUTPUT", workspace.join("outputs")).env_remove("GITHUB_STEP_SUMMARY");
    shell.output().unwrap().status.code().unwrap()
}

#[test]
fn the_action_runs_shards_and_merges_them() {
    let (workspace, target) = (Folder::new(), faulty(&[]));
    let filters = ("arguments", "ra/mandates/revoked-\n\n--seed=3\n");
    for (shard, out) in [("1/2", "all shards/a"), ("2/2", "all shards/$(touch b)")] {
        assert_eq!(
            action(&workspace, &[("exec", &target), ("shard", shard), ("out", out), filters]),
            0
        );
        assert_eq!(
            action(&workspace, &[("merge", "all shards")]),
            if shard == "1/2" { 3 } else { 0 }
        );
    }
    assert!(!workspace.join("b").exists());
    assert_eq!(workspace.json("reports/latest/report.json")["run"]["seed"], 3);
    assert_eq!(action(&workspace, &[("exec", &faulty(&["revocation-unchecked"])), filters]), 1);
    assert_eq!(action(&workspace, &[filters]), 2);
    assert_eq!(action(&workspace, &[("merge", "nowhere")]), 2);
}

#[test]
#[ignore = "needs actionlint"]
fn the_example_workflow_passes_actionlint() {
    let example = std::fs::read_to_string(project("docs/examples/github-workflow.yml")).unwrap();
    let passes = |workflow: &str| {
        let repository = Folder::with(".github/workflows/example.yml", workflow);
        repository.write("action.yml", std::fs::read(project("action.yml")).unwrap());
        repository.write(".git/HEAD", "");
        let linted = Command::new("actionlint").current_dir(repository.path()).output().unwrap();
        println!("{}", String::from_utf8_lossy(&linted.stdout));
        linted.status.success()
    };
    // Only for a local action does it check the metadata and the inputs.
    let local = example.replace("OWNER/ra-bench@main", "./");
    assert!(passes(&example) && passes(&local));
    assert!(!passes(&local.replace("merge:", "marge:")));
}
