//! A command line in a job object.

use process_wrap::tokio::{CommandWrap, JobObject};

pub fn in_shell(line: &str) -> CommandWrap {
    let mut shell = CommandWrap::with_new("cmd", |shell| {
        shell.arg("/C").raw_arg(line);
    });
    shell.wrap(JobObject);
    shell
}

/// Nothing leaves a job object.
pub fn kill_marked(_mark: &str) {}

pub fn has_marked(_mark: &str) -> bool {
    false
}
