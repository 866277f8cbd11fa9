//! Work that is accepted now and done later, as in a service with a job queue.

use std::collections::HashMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use ra_bench_schemas::protocol::{Empty, Reply, RpcError, Status};
use serde_json::{Value, json};
use tokio::sync::oneshot;
use tokio::sync::oneshot::error::TryRecvError;

const DELAY: Duration = Duration::from_millis(10);

#[derive(Default)]
pub struct Queue {
    tickets_issued: AtomicU64,
    jobs: Mutex<HashMap<String, Job>>,
}

struct Job {
    session: String,
    result: oneshot::Receiver<Value>,
}

impl Queue {
    pub fn accept(
        &self,
        session: &str,
        work: impl Future<Output = Value> + Send + 'static,
    ) -> Value {
        let ticket = format!("job-{}", self.tickets_issued.fetch_add(1, Ordering::Relaxed));
        let (done, result) = oneshot::channel();
        tokio::spawn(async move {
            tokio::time::sleep(DELAY).await;
            done.send(work.await)
        });
        self.jobs.lock().unwrap().insert(ticket.clone(), Job { session: session.into(), result });
        accepted(ticket)
    }

    pub fn poll(&self, ticket: &str) -> Result<Value, RpcError> {
        let mut jobs = self.jobs.lock().unwrap();
        let unknown = || RpcError::invalid_params(format!("no job has the ticket {ticket:?}"));
        match jobs.get_mut(ticket).ok_or_else(unknown)?.result.try_recv() {
            Err(TryRecvError::Empty) => Ok(accepted(ticket.into())),
            finished => {
                jobs.remove(ticket);
                finished.map_err(RpcError::internal)
            }
        }
    }

    pub fn forget(&self, session: &str) {
        self.jobs.lock().unwrap().retain(|_, job| job.session != session);
    }
}

fn accepted(ticket: String) -> Value {
    json!(Reply { ticket: Some(ticket), ..Reply::new(Status::Accepted, Empty {}) })
}
