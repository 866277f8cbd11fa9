//! The reference as an `--exec` target, for `scripts/mutants`. Unlike `ra-bench serve`, it can be
//! rebuilt without the harness.

use std::io::{self, Write};
use std::sync::Arc;

use ra_bench_reference::Reference;
use ra_bench_schemas::protocol::{Request, Response};

fn main() -> io::Result<()> {
    // The runtime would swallow a panic, and leave the harness to wait for its time-out.
    std::panic::set_hook(Box::new(|panic| {
        eprintln!("{panic}");
        std::process::abort()
    }));
    let (runtime, reference) = (tokio::runtime::Runtime::new()?, Arc::new(Reference::default()));
    for line in io::stdin().lines() {
        let (request, reference) = (serde_json::from_str::<Request>(&line?)?, reference.clone());
        runtime.spawn(async move {
            let answer = reference.call(&request.method, request.params).await;
            let mut line = serde_json::to_vec(&Response::new(request.id, answer))?;
            line.push(b'\n');
            io::stdout().write_all(&line)
        });
    }
    runtime.shutdown_background();
    Ok(())
}
