//! The `ra-bench` binary, run as its users run it. The tests use `sh`, so they need a Unix.
#![cfg(unix)]

mod broken_targets;
mod case_files;
mod check;
mod cwa_corpus;
mod cwa_layout;
mod cwa_random;
mod false_passes;
mod judging;
mod other_designs;
mod schemas;
mod selection;
mod support;
mod third_party;
mod transports;
