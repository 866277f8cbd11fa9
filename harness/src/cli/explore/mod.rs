//! `ra-bench explore`

mod command;
mod expedition;

pub use command::{Arguments, EXIT_CODES, explore};
