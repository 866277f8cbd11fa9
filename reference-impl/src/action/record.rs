//! A record as it arrived, and the replies about one.

use ra_bench_schemas::protocol::action::{About, Details};
use ra_bench_schemas::protocol::{self, Status};
use serde_json::Value;

pub type Reply = protocol::Reply<Details>;

#[derive(Clone)]
pub struct Record {
    /// Kept as it came, since a failed or unsupported record is evidence.
    pub text: String,
    pub value: Value,
}

impl Record {
    /// The string at `pointer`, or an empty one.
    pub fn field(&self, pointer: &str) -> &str {
        self.value.pointer(pointer).and_then(Value::as_str).unwrap_or_default()
    }

    pub fn id(&self) -> &str {
        self.field("/action_request_id")
    }

    pub fn about(&self) -> About {
        About { object: self.field("/resource/id").into(), action_request_id: self.id().into() }
    }
}

/// Why the work stops short.
pub struct Halt {
    pub status: Status,
    pub code: Option<&'static str>,
    pub why: String,
}

impl Halt {
    pub fn new(status: Status, why: impl ToString) -> Self {
        Self { status, code: None, why: why.to_string() }
    }

    pub fn refused(why: impl ToString) -> Self {
        Self::new(Status::Refused, why)
    }
}

pub fn reply(outcome: Result<Details, Halt>) -> Reply {
    match outcome {
        Ok(details) => Reply::new(Status::Ok, details),
        Err(Halt { status, code, why }) => {
            Reply::new(status, Details { digest: None, code: code.map(Into::into) }).because(why)
        }
    }
}
