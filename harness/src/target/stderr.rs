//! The end of what an adapter writes to stderr.

use std::collections::VecDeque;

use tokio::io::AsyncReadExt;
use tokio::process::ChildStderr;

use super::CallError;

const TAIL_BYTES: usize = 4096;

pub struct Stderr {
    pipe: ChildStderr,
    tail: VecDeque<u8>,
}

impl Stderr {
    pub fn new(pipe: ChildStderr) -> Self {
        Self { pipe, tail: VecDeque::new() }
    }

    /// Reads until the pipe closes. Nothing is lost if it is cancelled.
    pub async fn listen(&mut self) {
        let mut chunk = vec![0; TAIL_BYTES];
        while let Ok(length @ 1..) = self.pipe.read(&mut chunk).await {
            self.tail.extend(&chunk[..length]);
            self.tail.drain(..self.tail.len().saturating_sub(TAIL_BYTES));
        }
    }

    pub fn into_text(mut self) -> String {
        String::from_utf8_lossy(self.tail.make_contiguous()).trim_end().to_owned()
    }
}

pub fn with_stderr(error: CallError, stderr: &str) -> CallError {
    if stderr.is_empty() { error } else { error.and("its stderr ends with:").and(stderr) }
}
