//! Asking the embedded reference, through the adapter protocol, what the contract gives.

use std::io;
use std::sync::LazyLock;
use std::time::Duration;

use ra_bench_reference::Reference;
use ra_bench_schemas::protocol::cwa::{
    ASSEMBLE, Assemble, Assembly, Bytes, Component, SnapshotProblem,
};
use ra_bench_schemas::protocol::{Reply, Status};
use serde_json::{Value, json};
use tokio::runtime::{Builder, Runtime};

use crate::run::transport::{Embedded, Target};
use crate::util::positions::pointer_below;

const TIMEOUT: Duration = Duration::from_secs(60);

/// The second worker keeps time while the first assembles.
static RUNTIME: LazyLock<io::Result<Runtime>> =
    LazyLock::new(|| Builder::new_multi_thread().worker_threads(2).enable_time().build());
static REFERENCE: LazyLock<Embedded> =
    LazyLock::new(|| Embedded::new(Reference::default(), TIMEOUT));

/// What the reference makes of a snapshot.
pub enum ReferenceResult {
    Assembled {
        payload: Option<Vec<u8>>,
        trace: Value,
    },
    Rejected(Vec<Problem>),
    /// The snapshot is valid, as far as can be told without these.
    Lacks(Vec<Component>),
    Failed(String),
}

/// One way in which a snapshot is invalid.
pub struct Problem {
    pub pointer: String,
    pub message: String,
    pub requirement: &'static str,
}

impl From<SnapshotProblem> for Problem {
    fn from(SnapshotProblem { path, message, requirement }: SnapshotProblem) -> Self {
        let keys: Vec<_> = path
            .iter()
            .map(|step| step.as_str().map_or_else(|| step.to_string(), Into::into))
            .collect();
        let of_its_part = match keys.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["profile", ..] => "R-19",
            ["conflicts", _, ..] => "R-11",
            ["batches", _, "excluded", _, ..] => "R-9",
            ["batches", _, "items", _] => "R-2",
            _ => "R-17",
        };
        let named =
            ["R-13", "R-15", "R-20"].into_iter().find(|id| requirement.as_deref() == Some(id));
        let pointer = keys.iter().fold(String::new(), |above, key| pointer_below(&above, key));
        Self { pointer, message, requirement: named.unwrap_or(of_its_part) }
    }
}

pub fn assemble(snapshot: &str) -> ReferenceResult {
    let reply = match call(snapshot) {
        Ok(reply) => reply,
        Err(error) => {
            return ReferenceResult::Failed(format!("the reference gave no answer: {error}"));
        }
    };
    let Assembly { payload, trace, missing, problems } = reply.details;
    match (reply.status, trace, reply.native_error) {
        (Status::Ok, Some(trace), _) => {
            ReferenceResult::Assembled { payload: payload.map(|Bytes(bytes)| bytes), trace }
        }
        (Status::Refused, ..) => {
            ReferenceResult::Rejected(problems.into_iter().map(Into::into).collect())
        }
        (Status::Unsupported, ..) => ReferenceResult::Lacks(missing),
        (status, _, why) => {
            let why = why.map(|why| format!(": {why}")).unwrap_or_default();
            ReferenceResult::Failed(format!("the reference answered `{status}`{why}"))
        }
    }
}

fn call(snapshot: &str) -> Result<Reply<Assembly>, String> {
    let runtime = RUNTIME.as_ref().map_err(ToString::to_string)?;
    let params = json!(Assemble { snapshot: Bytes(snapshot.into()) });
    let result = runtime.block_on(REFERENCE.call(ASSEMBLE, params));
    serde_json::from_value(result.map_err(|error| error.to_string())?).map_err(|e| e.to_string())
}
