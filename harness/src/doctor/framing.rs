//! Whether messages get through whole, and errors come back as errors.

use ra_bench_schemas::protocol;
use serde_json::{Value, json};

use super::Problem;
use crate::runner::{Runner, Session};
use crate::text::excerpt;

const AWKWARD_TEXT: &str = "é→語🙂\u{2028}\n\"\\ ";
/// Makes a request of about 20 kB, which is more than a usual read buffer holds.
const REPEATS: usize = 1000;

/// A second request also shows whatever came after the first reply. Gives the reply as it came.
pub async fn long_hello(runner: &Runner) -> Result<Value, Problem> {
    let params = json!({"protocol": protocol::VERSION, "padding": AWKWARD_TEXT.repeat(REPEATS)});
    runner.ask(None, "hello", params).await.flatten().map_err(|error| {
        Problem::caused_by(
            format!("a second `hello`, with a long unknown field that is not ASCII: {error}"),
            "answer requests in a loop, read each one whole and as UTF-8, and ignore unknown fields",
        )
    })
}

/// An adapter that turns whatever goes wrong into a refusal would pass cases for nothing.
pub async fn unknown_method(
    runner: &Runner,
    suite: &str,
    session: Option<&Session>,
) -> Result<String, Problem> {
    let method = format!("{suite}.no_such_method");
    let fix = "answer whatever is unexpected with a JSON-RPC error, and keep `refused` for the target's own decisions";
    match runner.ask(session, &method, json!({})).await {
        Ok(Err(_)) => Ok("an unknown method gets an error, not a refusal".into()),
        Ok(Ok(reply)) => {
            let reply = excerpt(reply.to_string().as_bytes());
            Err(Problem::new(format!("{method} was answered {reply}"), fix))
        }
        Err(error) => Err(Problem::caused_by(format!("{method}: {error}"), fix)),
    }
}
