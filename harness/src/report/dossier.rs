//! A report with its transcripts.

use std::collections::HashMap;
use std::io::{self, Write};

use ra_bench_schemas::digest::hex;
use sha2::{Digest, Sha256};

use super::Report;
use crate::transcript::{Line, Transcripts};

/// The key under which each line has [`Report::context_digest`].
pub(super) const CONTEXT: &str = "context_sha256";

pub struct Dossier {
    pub report: Report,
    /// By case id. A case that was not started has none.
    pub transcripts: HashMap<String, Line>,
}

impl Dossier {
    pub fn transcripts_of(&self, id: &str) -> Option<Transcripts> {
        self.transcripts.get(id).map(Line::load)
    }

    /// Writes `transcripts.jsonl`, and binds it and the report to each other.
    pub(super) fn seal(&mut self, out: &mut dyn Write) -> io::Result<()> {
        let mut digest = Sha256::new();
        let end = format!(",\"{CONTEXT}\":\"{}\"}}\n", self.report.context_digest());
        for line in self.report.results.iter().filter_map(|own| self.transcripts.get(&own.id)) {
            let mut bytes = line.bytes()?;
            bytes.truncate(bytes.len() - "}\n".len());
            bytes.extend_from_slice(end.as_bytes());
            digest.update(&bytes);
            out.write_all(&bytes)?;
        }
        self.report.transcripts_sha256 = hex(&digest.finalize());
        Ok(())
    }
}
