//! Plumbing that knows nothing of cases or specs.

pub mod console;
pub mod diagnostics;
pub mod diff;
pub mod file_tree;
pub mod files;
pub mod git;
pub mod positions;
pub mod random;
pub mod schema;
pub mod secrets;
pub mod size;
pub mod sockets;
pub mod text;
pub mod yaml;
mod yaml_options;
