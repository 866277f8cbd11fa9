//! A command line as the leader of a process group.

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use process_wrap::tokio::{CommandWrap, ProcessGroup};

pub fn in_shell(line: &str) -> CommandWrap {
    in_a_group("/bin/sh", &["-c".into(), line.into()])
}

/// For a line that the shell would only split into words. Starting the shell for each snapshot
/// costs `--exec-once` half as much as all the judging.
pub fn without_shell(line: &str) -> Option<CommandWrap> {
    let words = plain_words(line)?;
    let (program, arguments) = words.split_first()?;
    Some(in_a_group(program, arguments))
}

/// The processes with an entry in their environment that starts so. Only Linux shows them.
fn marked(mark: &str) -> impl Iterator<Item = Pid> {
    std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(move |entry| {
        let id = entry.file_name().to_string_lossy().parse().ok()?;
        let environment = std::fs::read(entry.path().join("environ")).ok()?;
        let mut entries = environment.split(|byte| *byte == 0);
        entries.any(|own| own.starts_with(mark.as_bytes())).then(|| Pid::from_raw(id))
    })
}

pub fn has_marked(mark: &str) -> bool {
    marked(mark).next().is_some()
}

pub fn kill_marked(mark: &str) {
    for id in marked(mark) {
        // It may have ended since.
        let _ = kill(id, Signal::SIGKILL);
    }
}

fn plain_words(line: &str) -> Option<Vec<String>> {
    let is_plain = |c: char| c.is_alphanumeric() || " '\"/._-+,:@%=".contains(c);
    let words = shlex::split(line).filter(|_| line.chars().all(is_plain))?;
    let sets_a_variable = words.first()?.contains('=');
    (!sets_a_variable).then_some(words)
}

fn in_a_group(program: &str, arguments: &[String]) -> CommandWrap {
    let mut command = CommandWrap::with_new(program, |command| {
        command.args(arguments);
    });
    command.wrap(ProcessGroup::leader());
    command
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_that_means_more_to_the_shell_is_left_to_it() {
        assert_eq!(plain_words("'./é a' --b=\"c d\" ''").unwrap(), ["./é a", "--b=c d", ""]);
        for line in [
            "", "A=1 a", "a $B", "a `b`", "a *", "a ~", "a; b", "a\nb", "a | b", "a >b", "a #b",
            "a \\b", "! a", "(a)", "a &", "a 'b",
        ] {
            assert_eq!(plain_words(line), None, "{line}");
        }
    }
}
