//! The `ra-bench` binary, run as its users run it. The tests use `sh`, so they need a Unix.
#![cfg(unix)]

mod action;
mod audit;
mod authors;
mod broken_targets;
mod case_files;
mod check;
mod ci_recipes;
mod configuration;
mod cwa_corpus;
mod cwa_layout;
mod cwa_random;
mod doctor;
mod explain;
mod explore;
mod false_passes;

mod forms;
mod gate;
mod html;
mod init;
mod judging;
mod manual;
mod other_designs;
mod schemas;
mod selection;
mod sgs;
mod support;
mod third_party;
mod tls;
mod transports;
