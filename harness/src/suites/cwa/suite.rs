use std::sync::Arc;

use ra_bench_schemas::protocol::cwa;

use super::published;
use crate::corpus::{Case, Files, LoadError, Node, Surroundings};
use crate::suites::{Scenario, Suite};

pub struct Cwa;

impl Suite for Cwa {
    fn name(&self) -> &'static str {
        cwa::SUITE
    }

    fn title(&self) -> &'static str {
        "Context Window Architecture"
    }

    fn spec(&self) -> &'static str {
        cwa::SPEC
    }

    fn case_keys(&self) -> &'static [&'static str] {
        &[]
    }

    fn read_case(&self, case: &Node, _: &Surroundings) -> Result<Arc<dyn Scenario>, LoadError> {
        Err(case.near("requirements").error("a CWA case is a folder in CWA's own layout, not YAML"))
    }

    fn imports(&self, file_name: &str) -> bool {
        published::FILE_NAMES.contains(&file_name)
    }

    fn import(&self, files: &Files) -> Vec<Result<Case, LoadError>> {
        published::read_all(files)
    }
}
