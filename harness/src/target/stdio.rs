//! `--exec`: one long-lived process, with a line of JSON for each request and each reply.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use async_trait::async_trait;

use serde_json::Value;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::process::{ChildStdin, ChildStdout};
use tokio::sync::{mpsc, oneshot, watch};
use tokio::time::timeout;

use super::process::{DRAIN, Process, ended_with, with_stderr};
use super::{CallError, ShellCommand, Target, advice, envelope};
use crate::size::Size;

const CHUNK_BYTES: usize = 64 << 10;

/// How long an adapter gets to exit by itself once its stdin is closed.
const GOODBYE: Duration = Duration::from_millis(500);

/// By id: who waits for the reply, and how large it may be.
type Waiting = Mutex<HashMap<u64, (oneshot::Sender<Result<Value, CallError>>, Size)>>;

/// One run of the command. After a crash, a time-out or a framing error it stays broken, since
/// nothing that it says afterwards can be matched to a request with certainty.
pub struct Stdio {
    command: ShellCommand,
    timeout: Duration,
    next_id: AtomicU64,
    waiting: Arc<Waiting>,
    lines: mpsc::UnboundedSender<Option<Vec<u8>>>,
    stop: mpsc::UnboundedSender<CallError>,
    /// Why the process is gone, once it is.
    ended: watch::Receiver<Option<CallError>>,
}

impl Stdio {
    pub fn start(command: &ShellCommand, timeout: Duration) -> Self {
        let waiting = Arc::<Waiting>::default();
        let (lines, to_write) = mpsc::unbounded_channel();
        let (stop, stopped) = mpsc::unbounded_channel();
        let (end, ended) = watch::channel(None);
        let (command_line, replies) = (command.to_owned(), waiting.clone());
        tokio::spawn(async move {
            let cause = match Process::start(&command_line) {
                Ok((process, stdin, stdout)) => {
                    tokio::spawn(write_requests(stdin, to_write));
                    supervise(process, stdout, &replies, stopped).await
                }
                Err(error) => error,
            };
            end.send_replace(Some(cause));
        });
        Self { command: command.clone(), timeout, next_id: 1.into(), waiting, lines, stop, ended }
    }

    async fn cause_of_end(&self) -> CallError {
        let cause = self.ended.clone().wait_for(Option::is_some).await.map(|cause| cause.clone());
        cause.ok().flatten().unwrap_or_else(|| CallError::new("the adapter is gone"))
    }
}

#[async_trait]
impl Target for Stdio {
    async fn call(&self, method: &str, params: Value) -> Result<Value, CallError> {
        let id = self.next_id.fetch_add(1, Ordering::Relaxed);
        let (answer, answered) = oneshot::channel();
        let mut line = envelope::request(id, method, params);
        self.waiting.lock().unwrap().insert(id, (answer, envelope::limit_for(&line)));
        line.push(b'\n');
        // A failure to send means that the process has ended, which is reported below.
        let _ = self.lines.send(Some(line));
        tokio::select! {
            biased;
            Ok(answer) = answered => answer,
            cause = self.cause_of_end() => Err(cause),
            () = tokio::time::sleep(self.timeout) => {
                let _ = self.stop.send(CallError::timed_out(self.timeout).fix(advice::FLUSH));
                Err(self.cause_of_end().await)
            }
        }
    }

    fn is_broken(&self) -> bool {
        self.ended.borrow().is_some()
    }

    fn replacement(&self) -> Option<Arc<dyn Target>> {
        Some(Arc::new(Self::start(&self.command, self.timeout)))
    }

    async fn shut_down(&self) {
        let _ = self.lines.send(None);
        let _ = timeout(GOODBYE, self.cause_of_end()).await;
        let _ = self.stop.send(CallError::new("the run is over"));
        self.cause_of_end().await;
    }
}

/// `None` closes the adapter's stdin.
async fn write_requests(
    mut stdin: ChildStdin,
    mut lines: mpsc::UnboundedReceiver<Option<Vec<u8>>>,
) {
    while let Some(Some(line)) = lines.recv().await {
        if stdin.write_all(&line).await.is_err() {
            break;
        }
    }
}

/// Hands out replies for as long as that is possible, then stops the process and says why.
async fn supervise(
    mut process: Process,
    stdout: ChildStdout,
    waiting: &Waiting,
    mut stop: mpsc::UnboundedReceiver<CallError>,
) -> CallError {
    let exited = |status: Result<_, CallError>| status.map_or_else(|error| error, ended_with);
    let mut reading = std::pin::pin!(read_replies(stdout, waiting));
    let cause = tokio::select! {
        read = &mut reading => match read {
            Err(error) => error,
            Ok(()) => timeout(DRAIN, process.exit())
                .await
                .map_or_else(|_| CallError::new("the adapter closed its stdout"), exited),
        },
        status = process.exit() => match timeout(DRAIN, reading).await {
            Ok(Err(error)) => exited(status).and(&error.to_string()),
            _ => exited(status),
        },
        cause = stop.recv() => cause.unwrap_or_else(|| CallError::new("the run is over")),
    };
    with_stderr(cause, &process.finish().await)
}

async fn read_replies(stdout: ChildStdout, waiting: &Waiting) -> Result<(), CallError> {
    // Which request a line answers is known only at its end.
    let limit = || {
        let open = waiting.lock().unwrap();
        open.values()
            .map(|(_, limit)| *limit)
            .max_by_key(|limit| limit.bytes)
            .unwrap_or(Size::REPLY)
    };
    let mut stdout = BufReader::with_capacity(CHUNK_BYTES, stdout);
    loop {
        let mut line = Vec::new();
        while line.last() != Some(&b'\n') {
            let mut chunk = (&mut stdout).take(CHUNK_BYTES as u64);
            match chunk.read_until(b'\n', &mut line).await.map_err(CallError::new)? {
                0 if line.is_empty() => return Ok(()),
                0 => break,
                _ => envelope::check_length(line.len(), limit())?,
            }
        }
        if line.trim_ascii().is_empty() {
            continue;
        }
        envelope::check_size(Size::of(&line), limit())?;
        let response = envelope::response(&line)
            .map_err(|error| CallError::answered(error).fix(advice::LOG_TO_STDERR))?;
        let (caller, _) = waiting.lock().unwrap().remove(&response.id).ok_or_else(|| {
            let id = response.id;
            CallError::answered(format!("the adapter answered {id}, which is no open request's id"))
                .fix(advice::ECHO_THE_ID)
        })?;
        // The caller is gone if the run was interrupted.
        let _ = caller.send(response.answer);
    }
}
