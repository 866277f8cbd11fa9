//! Starting an adapter's command, and leaving none of its processes behind.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::process::{ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use process_wrap::tokio::{ChildWrapper, CommandWrap};
use tokio::io::AsyncReadExt;
use tokio::process::{ChildStderr, ChildStdin, ChildStdout};
use tokio::task::JoinHandle;

use super::{CallError, advice, platform};

const STDERR_TAIL_BYTES: usize = 4096;

/// How long a stopped process's pipes get to drain. One that left the group could hold them open.
pub const DRAIN: Duration = Duration::from_secs(1);

/// A line for the platform's shell.
#[derive(Clone, Debug)]
pub struct ShellCommand {
    pub line: String,
    /// Where it runs, if not in the current folder.
    pub folder: Option<PathBuf>,
}

/// A command and everything that it starts. Dropping it kills them all.
pub struct Process {
    child: Box<dyn ChildWrapper>,
    stderr: Arc<Mutex<VecDeque<u8>>>,
    stderr_reader: JoinHandle<()>,
}

impl Process {
    pub fn start(command: &ShellCommand) -> Result<(Self, ChildStdin, ChildStdout), CallError> {
        let spawn = |mut program: CommandWrap| {
            let plain = program.command_mut();
            if let Some(folder) = &command.folder {
                plain.current_dir(folder);
            }
            plain.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
            program.spawn()
        };
        // The shell has its own commands, and says what is wrong with one that cannot be started.
        let direct = platform::without_shell(&command.line).and_then(|own| spawn(own).ok());
        let mut child = (direct.map_or_else(|| spawn(platform::in_shell(&command.line)), Ok))
            .map_err(|error| CallError::new(format!("cannot start the adapter: {error}")))?;
        let stdin = child.stdin().take().expect("stdin is piped");
        let stdout = child.stdout().take().expect("stdout is piped");
        let pipe = child.stderr().take().expect("stderr is piped");
        let stderr = Arc::default();
        let stderr_reader = tokio::spawn(keep_tail(pipe, Arc::clone(&stderr)));
        Ok((Self { child, stderr, stderr_reader }, stdin, stdout))
    }

    /// Waits for the command itself, then kills whatever it left running.
    pub async fn exit(&mut self) -> Result<ExitStatus, CallError> {
        let status = self.child.inner_mut().wait().await;
        self.kill();
        status.map_err(CallError::new)
    }

    /// Kills the processes and gives the end of what they wrote to stderr.
    pub async fn finish(mut self) -> String {
        self.kill();
        let _ = tokio::time::timeout(DRAIN, async {
            let _ = self.child.inner_mut().wait().await;
            let _ = (&mut self.stderr_reader).await;
        })
        .await;
        let mut tail = self.stderr.lock().unwrap();
        String::from_utf8_lossy(tail.make_contiguous()).trim_end().to_owned()
    }

    fn kill(&mut self) {
        // It fails when nothing is left to kill.
        let _ = self.child.start_kill();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
        self.stderr_reader.abort();
    }
}

pub fn ended_with(status: ExitStatus) -> CallError {
    CallError::new(format!("the adapter ended with {status}"))
        .fix(status.code().and_then(advice::for_exit_code))
}

pub fn with_stderr(error: CallError, stderr: &str) -> CallError {
    if stderr.is_empty() { error } else { error.and("its stderr ends with:").and(stderr) }
}

async fn keep_tail(mut pipe: ChildStderr, tail: Arc<Mutex<VecDeque<u8>>>) {
    let mut chunk = [0; STDERR_TAIL_BYTES];
    while let Ok(length @ 1..) = pipe.read(&mut chunk).await {
        let mut tail = tail.lock().unwrap();
        tail.extend(&chunk[..length]);
        let excess = tail.len().saturating_sub(STDERR_TAIL_BYTES);
        tail.drain(..excess);
    }
}
