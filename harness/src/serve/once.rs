use std::io::{self, Read, Write};

use ra_bench_reference::Reference;
use ra_bench_schemas::protocol::{MAX_MESSAGE_BYTES, Status};

use crate::text::printable;

/// Assembles the snapshot on stdin, and prints what CWA's adapter protocol asks for.
pub fn serve_once(reference: &Reference) -> io::Result<Status> {
    let mut snapshot = Vec::new();
    if io::stdin().take(MAX_MESSAGE_BYTES as u64 + 1).read_to_end(&mut snapshot)?
        > MAX_MESSAGE_BYTES
    {
        let limit = MAX_MESSAGE_BYTES >> 20;
        return Err(io::Error::other(format!(
            "the snapshot is larger than the limit of {limit} MiB"
        )));
    }
    let reply = reference.assemble(&snapshot);
    if reply.status == Status::Ok {
        let mut line = serde_json::to_vec(&reply.details)?;
        line.push(b'\n');
        io::stdout().write_all(&line)?;
    }
    let problems =
        reply.native_error.iter().flat_map(|problems| problems.lines().map(String::from));
    for line in problems.chain(reply.details.missing.iter().map(|missing| missing.missing_line())) {
        writeln!(io::stderr(), "{}", printable(&line))?;
    }
    Ok(reply.status)
}
