//! One scenario under two names.

use std::collections::HashMap;

use ra_bench_schemas::digest::sha256_hex;

use crate::corpus::{Case, LoadError};

pub fn find(cases: &[Case]) -> Vec<LoadError> {
    let mut first_with = HashMap::new();
    let repeated = |case| {
        let first: &Case = first_with.entry(fingerprint(case)).or_insert(case);
        let advice = "keep one, and let it cite the requirements of both";
        let cause =
            format!("this case is a duplicate of `{}` in {}; {advice}", first.id, first.file);
        (!std::ptr::eq(first, case)).then(|| case.error(None, cause))
    };
    cases.iter().filter_map(repeated).collect()
}

fn fingerprint(case: &Case) -> (&'static str, std::time::Duration, String) {
    let plain = case.source.as_ref().and_then(|source| source.plainly_spelt());
    let scenario = plain.as_deref().unwrap_or(&*case.scenario);
    (case.suite, case.watch, sha256_hex(scenario.substance()))
}
