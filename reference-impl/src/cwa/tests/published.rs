//! CWA's published cases, which are not part of this repository. They run when
//! `../shared/samples/cwa-published` lies beside the workspace.

use std::fs;
use std::path::{Path, PathBuf};

use ra_bench_schemas::digest::canonical_json;
use ra_bench_schemas::json;

use super::fixture::comparable;
use crate::cwa::{Assembly, Error, assemble};

fn outcomes(kind: &str) -> Vec<(PathBuf, Result<Assembly, Error>)> {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shared/samples/cwa-published");
    if !samples.exists() {
        return Vec::new();
    }
    let cases = fs::read_dir(samples.join(kind)).unwrap().map(|entry| entry.unwrap().path());
    cases
        .map(|case| (case.clone(), assemble(&fs::read(case.join("snapshot.json")).unwrap())))
        .collect()
}

#[test]
fn cases_give_their_payload_and_trace() {
    let text = |trace| String::from_utf8(canonical_json(&comparable(trace))).unwrap();
    for (case, outcome) in outcomes("cases") {
        let Assembly { payload, trace } = outcome.unwrap();
        let expected = json::parse(&fs::read(case.join("expected.trace.json")).unwrap()).unwrap();
        assert_eq!(text(trace), text(expected), "{case:?}");
        assert_eq!(payload, fs::read(case.join("expected.payload.txt")).ok(), "{case:?}");
    }
}

#[test]
fn rejections_are_rejected() {
    for (case, outcome) in outcomes("rejections") {
        assert!(matches!(outcome, Err(Error::Rejected(_))), "{case:?}");
    }
}
