//! The system under test, behind one interface and four transports.

mod advice;
mod embedded;
mod envelope;
mod http;
mod interface;
mod once;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
mod process;
mod replies;
mod stderr;
mod stdio;

pub use advice::{is_for_a_command_that_never_ran, split_fix};
pub use embedded::Embedded;
pub use http::{Access, Http, is_loopback, without_credentials};
pub use interface::{CallError, Ending, Retract, Target};
pub use once::Once;
pub use process::{ShellCommand, end_escaped_processes};
pub use stderr::Terminal;
pub use stdio::Stdio;
