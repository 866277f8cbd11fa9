//! `ra-bench report`

mod command;
mod diff;
mod merge;
mod render;
mod verify;

pub use command::{Command, report};
