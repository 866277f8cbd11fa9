use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Output, Stdio};
use std::sync::LazyLock;

use jsonschema::Validator;
use serde_json::Value;

use super::Folder;

pub const BINARY: &str = env!("CARGO_BIN_EXE_ra-bench");

/// For a whole suite under a real clock. On busy cores, a request that waits behind many others can
/// outlast a short-lived mandate, and its case is then rightly inconclusive.
pub const FEW_JOBS: &str = "--jobs=4";

static REPORT_SCHEMA: LazyLock<Validator> = LazyLock::new(|| {
    let schema = serde_json::from_str(ra_bench_schemas::files::REPORT).unwrap();
    jsonschema::options().should_validate_formats(true).build(&schema).unwrap()
});

/// A finished command, run in an empty folder. Any report that it wrote is valid.
pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
    pub report: Value,
    pub folder: Folder,
}

pub fn run(arguments: &[&str]) -> Ran {
    ra_bench(&[&["run"], arguments].concat())
}

pub fn ra_bench(arguments: &[&str]) -> Ran {
    ra_bench_with(|command| command.args(arguments).output().unwrap())
}

/// For what only a shell can set up before it starts the binary.
pub fn in_a_shell(line: &str) -> Ran {
    start("sh", |shell| shell.args(["-c", line]).output().unwrap())
}

pub fn ra_bench_with(finish: impl FnOnce(&mut Command) -> Output) -> Ran {
    start(BINARY, finish)
}

fn start(program: &str, finish: impl FnOnce(&mut Command) -> Output) -> Ran {
    let folder = Folder::new();
    let mut command = Command::new(program);
    // These tests may themselves run on GitHub.
    command.env_remove("GITHUB_ACTIONS").env_remove("GITHUB_STEP_SUMMARY");
    let output = finish(command.current_dir(folder.path()));
    let report = std::fs::read(folder.join("reports/latest/report.json"));
    let report = report.map_or(Value::Null, |bytes| serde_json::from_slice(&bytes).unwrap());
    if !report.is_null() {
        REPORT_SCHEMA.validate(&report).unwrap();
    }
    Ran {
        code: output.status.code().expect("an exit code"),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
        report,
        folder,
    }
}

impl Ran {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "\n{}\n{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        let said = self.stdout.contains(text) || self.stderr.contains(text);
        assert!(said, "expected {text:?} in\n{}\n{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn finds(self, suite: &str, verdict: &str) -> Self {
        assert_eq!(self.report["verdicts"][suite], verdict, "\n{}\n{}", self.stdout, self.stderr);
        self
    }

    pub fn results(&self) -> &[Value] {
        self.report["results"].as_array().expect("a report")
    }

    pub fn outcomes(&self) -> BTreeMap<&str, &str> {
        self.results()
            .iter()
            .map(|result| (text(&result["id"]), text(&result["outcome"])))
            .collect()
    }

    pub fn ids_that(&self, outcome: &str) -> Vec<&str> {
        self.outcomes().into_iter().filter(|(_, own)| *own == outcome).map(|(id, _)| id).collect()
    }

    /// The names of the checks that one case did not pass.
    pub fn findings(&self, id: &str) -> Vec<&str> {
        let result = self.results().iter().find(|result| result["id"] == id).expect(id);
        result["findings"]
            .as_array()
            .unwrap()
            .iter()
            .map(|finding| text(&finding["check"]))
            .collect()
    }

    pub fn requirement(&self, id: &str) -> &str {
        let mut all = self.report["requirements"].as_array().expect("a report").iter();
        text(&all.find(|requirement| requirement["id"] == id).expect(id)["outcome"])
    }

    /// The events of one kind in a case's main run.
    pub fn events(&self, id: &str, kind: &str) -> Vec<Value> {
        let transcripts = self.transcripts();
        let mut lines =
            transcripts.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        let line = lines.find(|line| line["id"] == id).expect(id);
        line["main"]["events"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|event| event["event"] == kind)
            .cloned()
            .collect()
    }

    pub fn transcripts(&self) -> String {
        self.folder.read("reports/latest/transcripts.jsonl")
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

/// `ra-bench serve` on a free loopback port, for as long as this value lives.
pub struct Server {
    process: Child,
    pub url: String,
}

impl Server {
    pub fn start(options: &[&str]) -> Self {
        let mut command = Command::new(BINARY);
        command.args(["serve", "--listen", "127.0.0.1:0"]).args(options).stdout(Stdio::piped());
        let mut process = command.spawn().unwrap();
        let url = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { process, url }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}
