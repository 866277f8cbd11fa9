//! The first request, and what a usable answer to it is.

use std::time::Duration;

use ra_bench_schemas::protocol::{self, Hello, HelloParams, Limits};
use serde_json::{Value, json};

use super::backoff::{Backoff, busy};
use crate::target::{CallError, Target};

/// Every form of the report repeats parts of it.
const MAX_HELLO_BYTES: usize = 64 << 10;

/// If it fails, the target has been shut down.
pub async fn greet(target: &dyn Target, timeout: Duration) -> Result<Hello, CallError> {
    let ask = async {
        let mut backoff = Backoff::new(timeout);
        loop {
            let sent = tokio::time::Instant::now();
            let answer =
                target.call("hello", json!(HelloParams { protocol: protocol::VERSION })).await;
            let Some(not_yet) = busy(&answer) else { return read_hello(&answer?) };
            backoff.spend(sent.elapsed());
            backoff.pause(not_yet).await?;
        }
    };
    let hello = ask.await;
    if hello.is_err() {
        target.shut_down().await;
    }
    hello
}

fn read_hello(reply: &Value) -> Result<Hello, CallError> {
    let invalid = |problem: String| CallError::answered(format!("the reply to `hello` {problem}"));
    if let Some(other) = reply.get("protocol").filter(|version| **version != protocol::VERSION) {
        let ours = protocol::VERSION;
        let fix = format!(
            "answer with `\"protocol\": {ours}`, or use a release that speaks the adapter's"
        );
        return Err(
            invalid(format!("names protocol {other}; this release speaks {ours}")).fix(&*fix)
        );
    }
    let hello: Hello = serde_path_to_error::deserialize(reply)
        .map_err(|error| invalid(format!("is not valid: {error}")))?;
    if reply.to_string().len() > MAX_HELLO_BYTES {
        return Err(invalid(format!("is larger than the limit of {} KiB", MAX_HELLO_BYTES >> 10)));
    }
    let Limits { settle_ms, clock_tolerance_ms, .. } = hello.limits;
    for (name, value, most) in [
        ("settle_ms", settle_ms, Limits::MAX_SETTLE_MS),
        ("clock_tolerance_ms", clock_tolerance_ms, Limits::MAX_CLOCK_TOLERANCE_MS),
    ] {
        if value > most {
            let error = invalid(format!("gives {name} as {value}; the most allowed is {most}"));
            return Err(error.fix("declare less among the limits"));
        }
    }
    Ok(hello)
}
