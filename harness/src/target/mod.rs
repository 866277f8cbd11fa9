//! The system under test, behind one interface and four transports.

mod embedded;
mod envelope;
mod http;
mod interface;
mod once;
mod process;
mod stdio;

pub use embedded::Embedded;
pub use http::{Access, Http, is_loopback, without_credentials};
pub use interface::{CallError, Target};
pub use once::Once;
pub use process::ShellCommand;
pub use stdio::Stdio;
