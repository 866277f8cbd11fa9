//! Several commands in one folder, as a project has them.

use std::process::Command;

use serde_json::Value;

use super::{BINARY, Folder, Ran, ra_bench_with};

/// The reference behind `--exec`, with these faults.
pub fn faulty(faults: &[&str]) -> String {
    faults
        .iter()
        .fold(format!("'{BINARY}' serve --stdio"), |line, name| format!("{line} --fault {name}"))
}

impl Folder {
    pub fn ra_bench(&self, arguments: &[&str]) -> Ran {
        self.ra_bench_with(arguments, |_| {})
    }

    /// Its `report` is the one in this folder's default place, if there is one.
    pub fn ra_bench_with(&self, arguments: &[&str], prepare: impl FnOnce(&mut Command)) -> Ran {
        let ran = ra_bench_with(|command| {
            prepare(command.current_dir(self.path()).args(arguments));
            command.output().unwrap()
        });
        let written = self.join("reports/latest/report.json").exists();
        Ran {
            report: if written { self.json("reports/latest/report.json") } else { Value::Null },
            ..ran
        }
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }
}
