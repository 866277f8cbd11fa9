//! The test keys. They are fixed so that a run can be replayed, and published: they protect nothing.

use std::sync::LazyLock;

use ra_bench_schemas::protocol::sgs::{Algorithm, KeyPair};

use crate::suites::sgs::case::KeyName;

/// For each name, a key of each algorithm. Made with `openssl genpkey`.
static KEYS: LazyLock<[[KeyPair; 2]; 3]> = LazyLock::new(|| {
    serde_json::from_str(include_str!("test-keys.json")).expect("the bundled keys are valid")
});

pub fn key(name: KeyName, algorithm: Algorithm) -> &'static KeyPair {
    let mut keys = KEYS[name as usize].iter();
    keys.find(|key| key.algorithm == algorithm).expect("there is a key of each algorithm")
}
