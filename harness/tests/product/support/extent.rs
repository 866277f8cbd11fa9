//! Tests that would run the whole RA suite run a third of it, unless `scripts/trials` runs them.

use serde_json::json;

use super::Ran;

fn is_whole() -> bool {
    std::env::var_os("WHOLE_SUITES").is_some()
}

/// The part is the groups that make little use of tables.
pub fn ra_suite() -> Vec<&'static str> {
    let groups = "artifacts states human-gate mandates delegation routing evidence citizen";
    let groups = groups.split(' ').filter(|_| !is_whole()).flat_map(|group| ["--group", group]);
    ["--suite", "ra"].into_iter().chain(groups).collect()
}

impl Ran {
    /// For a run of `ra_suite`: nothing but the filter, if any, keeps it from `conformant`.
    #[track_caller]
    pub fn conforms(self) -> Self {
        let ran = self.exits(0);
        if is_whole() {
            return ran.finds("ra", "conformant");
        }
        assert_eq!(ran.report["suites"]["ra"]["gaps"], json!(["a filter chose the cases"]));
        ran.finds("ra", "incomplete")
    }
}
