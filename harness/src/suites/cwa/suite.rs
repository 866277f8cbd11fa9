use std::sync::Arc;

use ra_bench_schemas::protocol::{Hello, cwa};

use super::check::CwaChecker;
use super::explore::CwaGenerator;
use super::{case, published, their_report};
use crate::authoring::{Keys, StartingCase};
use crate::check::Checker;
use crate::corpus::{Case, Files, LoadError, Node, Surroundings};
use crate::explore::Generator;
use crate::suites::{Scenario, Suite, TheirReport};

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

    fn features(&self) -> Vec<&'static str> {
        vec![cwa::FEATURE]
    }

    fn case_keys(&self) -> &'static [&'static str] {
        case::KEYS
    }

    fn case_schema(&self, generator: &mut schemars::SchemaGenerator) -> Keys {
        case::schema(generator)
    }

    fn starting_case(&self) -> StartingCase {
        case::STARTING_CASE
    }

    fn shared_files(&self) -> &'static [&'static str] {
        &[case::BASE]
    }

    fn read_case(&self, case: &Node, near: &Surroundings) -> Result<Arc<dyn Scenario>, LoadError> {
        Ok(Arc::new(case::read(case, &near.shared(cwa::SUITE, case::BASE)?.root())?))
    }

    fn is_large(&self, case: &Node) -> bool {
        case.get("generate").is_some()
    }

    fn imports(&self, file_name: &str) -> bool {
        published::FILE_NAMES.contains(&file_name)
    }

    fn import(&self, files: &Files) -> Vec<Result<Case, LoadError>> {
        published::read_all(files)
    }

    fn their_report(&self) -> Option<TheirReport> {
        Some(TheirReport {
            file_name: their_report::FILE_NAME,
            applies_to: their_report::applies_to,
            write: their_report::write,
        })
    }

    fn checker(&self) -> Option<Box<dyn Checker>> {
        Some(Box::<CwaChecker>::default())
    }

    fn generator(
        &self,
        _: &Hello,
        near: &Surroundings,
    ) -> Option<Result<Box<dyn Generator>, String>> {
        Some(Ok(Box::new(CwaGenerator(near.clone()))))
    }
}
