//! `ra-bench explore`

mod cwa;
mod findings;
mod planted;
mod suites;
mod targets;

use crate::support::{Folder, Ran};

const OUT: &str = "reports/explore";

impl Folder {
    pub fn explore(&self, options: &str, target: &[&str]) -> Ran {
        let options: Vec<_> = options.split_whitespace().collect();
        self.ra_bench(&[&["explore"], &options[..], target].concat())
    }

    /// The cases of one suite in the default place, by name.
    pub fn explored(&self, suite: &str) -> Vec<(String, String)> {
        let files = std::fs::read_dir(self.join(OUT).join(suite)).into_iter().flatten();
        let files = files.map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
        let mut cases: Vec<_> = files
            .map(|path| {
                let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
                (name, std::fs::read_to_string(path).unwrap())
            })
            .collect();
        cases.sort();
        cases
    }

    /// Every finding fails on `target` and passes on the reference.
    #[track_caller]
    fn replays(&self, target: &[&str]) {
        let faulty = self.ra_bench(&[&["run", "--cases", OUT], target].concat()).exits(1);
        assert_eq!(faulty.ids_that("failed").len(), faulty.results().len());
        self.ra_bench(&["run", "--cases", OUT]).exits(0);
    }
}

/// How many steps or items a case has.
fn length(case: &str, list: &str) -> usize {
    let case: serde_json::Value = serde_saphyr::from_str(case).unwrap();
    case[list].as_array().map_or(0, Vec::len)
}
