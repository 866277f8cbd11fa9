//! The system under test, behind one interface and four transports.

mod advice;
pub mod envelope;
mod http;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
mod process;
mod stderr;
mod stdio;
mod target;

pub use advice::is_for_a_command_that_never_ran;
pub use envelope::{Response, response};
pub use http::{Access, Http, is_loopback, without_credentials};
pub use process::{Process, ShellCommand, end_escaped_processes, ended_with};
pub use stderr::Terminal;
pub use stdio::Stdio;
pub use target::{CallError, Embedded, Ending, Retract, Target, Timeouts};
