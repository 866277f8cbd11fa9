//! `ra-bench case`

mod command;
mod export;
mod lint;
mod new;
mod strength;

pub use command::{Command, case};
