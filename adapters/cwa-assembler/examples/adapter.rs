//! The CWA authors' Rust assembler behind `ra-bench run --exec-once`.

use std::io::{self, Read, Write};
use std::process::ExitCode;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use contextwindowarchitecture_assembler::{Error, assemble};
use serde_json::json;

fn main() -> io::Result<ExitCode> {
    let mut snapshot = Vec::new();
    io::stdin().read_to_end(&mut snapshot)?;
    let (code, lines) = match assemble(&snapshot) {
        Ok(assembly) => {
            let payload = assembly.payload.map(|bytes| STANDARD.encode(bytes));
            let output = json!({"payload": payload, "trace": assembly.trace.to_json()});
            io::stdout().write_all(output.to_string().as_bytes())?;
            return Ok(ExitCode::SUCCESS);
        }
        Err(Error::Rejected(lines)) => (2, lines),
        Err(Error::Unsupported(lines)) => (3, lines),
        Err(other) => (1, vec![format!("{other:?}")]),
    };
    writeln!(io::stderr(), "{}", lines.join("\n"))?;
    Ok(ExitCode::from(code))
}
