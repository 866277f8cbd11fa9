//! Reading an `--exec` adapter's stdout, and handing each line to the request that it answers.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex};

use serde_json::Value;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, BufReader};
use tokio::process::ChildStdout;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};

use super::{CallError, Retract, Terminal, advice, envelope};
use crate::size::Size;

const CHUNK_BYTES: usize = 64 << 10;
/// How many of the latest replies can still be retracted.
const REMEMBERED: usize = 4096;

/// By id.
#[derive(Default)]
pub struct Requests {
    open: HashMap<u64, Caller>,
    answered: BTreeMap<u64, Retract>,
}

struct Caller {
    answer: oneshot::Sender<Handover>,
    /// Of the reply.
    limit: Size,
    retract: Retract,
}

/// The next reply is not parsed until the permit is dropped, so that they cannot pile up.
pub type Handover = (Result<Value, CallError>, OwnedSemaphorePermit);

pub async fn read_replies(
    stdout: ChildStdout,
    requests: &Mutex<Requests>,
    terminal: &Terminal,
) -> Result<(), CallError> {
    // Which request a line answers is known only at its end.
    let limit = || {
        let open = &requests.lock().unwrap().open;
        let limits = open.values().map(|caller| caller.limit);
        limits.max_by_key(|limit| limit.bytes).unwrap_or(Size::REPLY)
    };
    let unclaimed = Arc::new(Semaphore::new(1));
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
        let permit = unclaimed.clone().acquire_owned().await.expect("it is never closed");
        let response = envelope::message(&line)
            .map_err(|why| terminal.show_stray_output(&line, &why))
            .and_then(|message| envelope::response_in(message, &line))
            .map_err(|error| CallError::answered(error).fix(advice::LOG_TO_STDERR))?;
        let caller = requests.lock().unwrap().close(response.id)?;
        // The caller is gone if the run was interrupted.
        let _ = caller.send((response.answer, permit));
    }
}

impl Requests {
    pub fn open(&mut self, id: u64, limit: Size, retract: Retract) -> oneshot::Receiver<Handover> {
        let (answer, answered) = oneshot::channel();
        self.open.insert(id, Caller { answer, limit, retract });
        answered
    }

    fn close(&mut self, id: u64) -> Result<oneshot::Sender<Handover>, CallError> {
        let Some(Caller { answer, retract, .. }) = self.open.remove(&id) else {
            let first = self.answered.get(&id);
            let how = if first.is_some() { " twice" } else { ", which is no open request's id" };
            let error = CallError::answered(format!("the adapter answered {id}{how}"))
                .fix(advice::ECHO_THE_ID);
            first.inspect(|retract| retract(&error));
            return Err(error);
        };
        self.answered.insert(id, retract);
        if self.answered.len() > REMEMBERED {
            self.answered.pop_first();
        }
        Ok(answer)
    }
}
