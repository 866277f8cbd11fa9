//! `--exec`: one long-lived process, with a line of JSON for each request and each reply.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use async_trait::async_trait;
use futures_util::FutureExt;
use serde_json::Value;
use tokio::io::AsyncWriteExt;
use tokio::process::{ChildStdin, ChildStdout};
use tokio::sync::{mpsc, watch};
use tokio::time::timeout;

use super::process::{DRAIN, Process, ended_with};
use super::replies::{Requests, read_replies};
use super::stderr::with_stderr;
use super::{CallError, Retract, ShellCommand, Target, advice, envelope};

/// How long an adapter gets to exit by itself once its stdin is closed.
const GOODBYE: Duration = Duration::from_millis(500);

/// One run of the command. After a crash, a time-out or a framing error it stays broken, since
/// nothing that it says afterwards can be matched to a request with certainty.
pub struct Stdio {
    command: ShellCommand,
    timeout: Duration,
    next_id: AtomicU64,
    requests: Arc<Mutex<Requests>>,
    lines: mpsc::UnboundedSender<Option<Vec<u8>>>,
    stop: mpsc::UnboundedSender<CallError>,
    /// Why the process is gone, once it is.
    ended: watch::Receiver<Option<CallError>>,
}

impl Stdio {
    pub fn start(command: &ShellCommand, timeout: Duration) -> Self {
        let requests = Arc::<Mutex<Requests>>::default();
        let (lines, to_write) = mpsc::unbounded_channel();
        let (stop, stopped) = mpsc::unbounded_channel();
        let (end, ended) = watch::channel(None);
        let (command_line, replies) = (command.to_owned(), requests.clone());
        tokio::spawn(async move {
            let cause = match Process::start(&command_line) {
                Ok((mut process, stdin, stdout, mut stderr)) => {
                    tokio::spawn(write_requests(stdin, to_write));
                    let cause = tokio::select! {
                        cause = supervise(&mut process, stdout, &replies, stopped) => cause,
                        never = stderr.listen().then(|()| std::future::pending()) => never,
                    };
                    // It could hold a port or a lock that the next adapter needs.
                    process.kill_the_escaped();
                    with_stderr(cause, &process.finish(stderr).await)
                }
                Err(error) => error,
            };
            end.send_replace(Some(cause));
        });
        Self { command: command.clone(), timeout, next_id: 1.into(), requests, lines, stop, ended }
    }

    async fn cause_of_end(&self) -> CallError {
        let cause = self.ended.clone().wait_for(Option::is_some).await.map(|cause| cause.clone());
        cause.ok().flatten().unwrap_or_else(|| CallError::new("the adapter is gone"))
    }
}

#[async_trait]
impl Target for Stdio {
    async fn call(&self, method: &str, params: Value) -> Result<Value, CallError> {
        self.call_retractably(method, params, Arc::new(|_| {})).await
    }

    async fn call_retractably(
        &self,
        method: &str,
        params: Value,
        retract: Retract,
    ) -> Result<Value, CallError> {
        let id = self.next_id.fetch_add(1, Ordering::Relaxed);
        let mut line = envelope::request(id, method, params);
        let answered = self.requests.lock().unwrap().open(id, envelope::limit_for(&line), retract);
        line.push(b'\n');
        // A failure to send means that the process has ended, which is reported below.
        let _ = self.lines.send(Some(line));
        tokio::select! {
            biased;
            Ok((answer, _)) = answered => answer,
            cause = self.cause_of_end() => Err(cause),
            () = tokio::time::sleep(self.timeout) => {
                let fix = (id == 1).then_some(advice::FLUSH);
                let _ = self.stop.send(CallError::timed_out(self.timeout).fix(fix));
                Err(self.cause_of_end().await)
            }
        }
    }

    fn breakdown(&self) -> Option<CallError> {
        self.ended.borrow().clone()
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

/// Hands out replies for as long as that is possible, then says why it no longer is.
async fn supervise(
    process: &mut Process,
    stdout: ChildStdout,
    requests: &Mutex<Requests>,
    mut stop: mpsc::UnboundedReceiver<CallError>,
) -> CallError {
    let exited = |status: Result<_, CallError>| status.map_or_else(|error| error, ended_with);
    let mut reading = std::pin::pin!(read_replies(stdout, requests));
    tokio::select! {
        read = &mut reading => match read {
            Err(error) => error,
            Ok(()) => timeout(DRAIN, process.exit())
                .await
                .map_or_else(|_| CallError::new("the adapter closed its stdout"), exited),
        },
        status = process.exit() => match process.drained(reading).await {
            Some(Err(error)) => exited(status).and(&error.to_string()),
            _ => exited(status),
        },
        cause = stop.recv() => cause.unwrap_or_else(|| CallError::new("the run is over")),
    }
}
