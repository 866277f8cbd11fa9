//! `report.html`: one file that needs no network and no script. Rust decides what it says, and the
//! templates only lay that out.

mod bounds;
mod diagram;
mod engine;
mod json;
mod matrix;
mod message;
mod page;
mod provenance;
mod status;
mod troubles;
mod untested;
mod verdicts;

pub use page::render;
