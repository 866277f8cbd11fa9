//! Output that is a command's whole product, and that is often redirected to a file.

use std::fmt::Display;
use std::io::{self, Write};

use super::exit::Unusable;
use super::output::unwritable;

/// A reader that has had enough is no error, but a full disk is.
pub fn print(document: impl Display) -> Result<(), Unusable> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    match write!(out, "{document}").and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(unwritable("stdout".as_ref(), error))
        }
        _ => Ok(()),
    }
}
