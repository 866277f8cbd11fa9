//! Asking the embedded reference, through the adapter protocol, what the contract gives.

use std::io;
use std::sync::LazyLock;
use std::time::Duration;

use ra_bench_reference::Reference;
use ra_bench_schemas::protocol::cwa::{ASSEMBLE, Assemble, Assembly, Bytes, Component};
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

pub enum Answer {
    Assembled {
        payload: Option<Vec<u8>>,
        trace: Value,
    },
    Rejected(Vec<Problem>),
    /// The snapshot is valid, as far as can be told without these.
    Lacks(Vec<Component>),
    Failed(String),
}

pub struct Problem {
    pub pointer: String,
    pub message: String,
}

pub fn assemble(snapshot: &str) -> Answer {
    let reply = match call(snapshot) {
        Ok(reply) => reply,
        Err(error) => return Answer::Failed(format!("the reference gave no answer: {error}")),
    };
    let Assembly { payload, trace, missing } = reply.details;
    match (reply.status, trace, reply.native_error) {
        (Status::Ok, Some(trace), _) => {
            Answer::Assembled { payload: payload.map(|Bytes(bytes)| bytes), trace }
        }
        (Status::Refused, _, Some(lines)) => {
            Answer::Rejected(lines.split('\n').map(Problem::read).collect())
        }
        (Status::Unsupported, ..) => Answer::Lacks(missing),
        (status, _, why) => {
            let why = why.map(|why| format!(": {why}")).unwrap_or_default();
            Answer::Failed(format!("the reference answered `{status}`{why}"))
        }
    }
}

fn call(snapshot: &str) -> Result<Reply<Assembly>, String> {
    let runtime = RUNTIME.as_ref().map_err(ToString::to_string)?;
    let params = json!(Assemble { snapshot: Bytes(snapshot.into()) });
    let result = runtime.block_on(REFERENCE.call(ASSEMBLE, params));
    serde_json::from_value(result.map_err(|error| error.to_string())?).map_err(|e| e.to_string())
}

impl Problem {
    /// Reads `$.a[0]["b.c"]: message`. The words only place and explain a rejection.
    fn read(line: &str) -> Self {
        let (mut pointer, mut rest) = (String::new(), line.strip_prefix('$').unwrap_or(line));
        while let Some((key, after)) = next_step(rest) {
            (pointer, rest) = (pointer_below(&pointer, key), after);
        }
        Self { pointer, message: rest.strip_prefix(": ").unwrap_or(rest).into() }
    }

    /// The requirement behind the snapshot check that failed.
    pub fn requirement(&self) -> &'static str {
        let steps: Vec<_> = self.pointer.split('/').skip(1).collect();
        let says = |words| self.message.contains(words);
        match steps[..] {
            ["profile", ..]
                if ["must place", "cannot wrap", "route policy has"].into_iter().any(says) =>
            {
                "R-20"
            }
            ["profile", ..] => "R-19",
            ["conflicts", _, ..] => "R-11",
            ["batches", _, "excluded", _, ..] if says("duplicate_of") => "R-13",
            ["batches", _, "excluded", _, ..] => "R-9",
            ["batches", _, "items", _] => "R-2",
            ["batches", _] if says("already has") => "R-15",
            _ => "R-17",
        }
    }
}

fn next_step(path: &str) -> Option<(&str, &str)> {
    match path.strip_prefix('.') {
        Some(rest) => rest.find(['.', '[', ':']).map(|end| rest.split_at(end)),
        None if path.starts_with("[\"") => path[2..].split_once("\"]"),
        None => path.strip_prefix('[')?.split_once(']'),
    }
}
