//! `report.html`: one file that needs no network and no script. Rust decides what it says, and the
//! templates only lay that out.

mod bounds;
mod details;
mod diagram;
mod json;
mod matrix;
mod page;
mod summary;

pub use page::render;
