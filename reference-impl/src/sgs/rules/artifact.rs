//! Format validation and the integrity check (steps 1 and 2).

use ra_bench_schemas::protocol::sgs::Ground;
use ra_bench_schemas::sgs::hash_of;
use serde_json::Value;

use super::set::CandidateRule;
use super::{Check, require};
use crate::rules::Rule;

pub const RULES: &[Rule<CandidateRule>] = &[
    ("has-id", |candidate| present("id", &candidate.prompt.front_matter["id"])),
    ("has-hash", |candidate| present("hash", candidate.prompt.governance("hash"))),
    ("has-signature", |candidate| present("signature", candidate.prompt.governance("signature"))),
    ("hash-algorithm", |candidate| {
        let is_known = candidate.prompt.governance("hash_alg") == "SHA256";
        require(is_known, Ground::Format, "hash_alg is not SHA256")
    }),
    ("hash", |candidate| {
        let is_intact = *candidate.prompt.governance("hash") == hash_of(candidate.payload);
        require(is_intact, Ground::Integrity, "the hash is not the content's")
    }),
];

fn present(name: &str, value: &Value) -> Check {
    let is_text = value.as_str().is_some_and(|text| !text.trim().is_empty());
    require(is_text, Ground::Format, format!("there is no {name}"))
}
