//! Telling one document from JSON Lines, and reading either within the limit.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::de::IgnoredAny;

use crate::model::SavedDocument;
use crate::util::positions::Position;

const MAX_DOCUMENT_BYTES: usize = 32 << 20;

pub const STDIN: &str = "-";

/// What a file holds.
pub enum Contents {
    One(Box<SavedDocument>),
    Many(JsonLines),
}

/// A file of JSON Lines, which is read a line at a time.
pub struct JsonLines {
    path: Arc<Path>,
    reader: Box<dyn BufRead>,
    /// The lines that were read to tell what the file is.
    ahead: VecDeque<(usize, Vec<u8>)>,
    lines_read: usize,
}

pub fn open(path: &Path) -> io::Result<Contents> {
    let source: Box<dyn Read> =
        if path == STDIN { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut source = BufReader::new(source);
    // A payload is judged by its bytes, so one in UTF-16 must not come out as the same text in UTF-8.
    let is_utf_16 =
        Encoding::for_bom(source.fill_buf()?).is_some_and(|(encoding, _)| encoding != UTF_8);
    let mark = if is_utf_16 { "\u{feff}" } else { "" };
    let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source);
    let reader = Box::new(BufReader::new(mark.as_bytes().chain(decoded)));
    let mut lines = JsonLines { path: path.into(), reader, ahead: VecDeque::new(), lines_read: 0 };

    let mut bytes = Vec::new();
    while lines.ahead.len() < 2 {
        let Some(line) = lines.read_line()? else { break };
        bytes.extend(&line);
        if !is_blank(&line) {
            lines.ahead.push_back((lines.lines_read, line));
        }
        if lines.ahead.len() < 2 {
            within_limit(&bytes)?;
        }
    }
    if lines.are_records() {
        return Ok(Contents::Many(lines));
    }
    let room = (MAX_DOCUMENT_BYTES + 1).saturating_sub(bytes.len());
    lines.reader.take(room as u64).read_to_end(&mut bytes)?;
    within_limit(&bytes)?;
    Ok(Contents::One(Box::new(SavedDocument::new(lines.path, None, bytes))))
}

impl JsonLines {
    pub fn next_record(&mut self) -> io::Result<Option<SavedDocument>> {
        while self.ahead.is_empty() {
            let Some(line) = self.read_line()? else { break };
            if !is_blank(&line) {
                self.ahead.push_back((self.lines_read, line));
            }
        }
        Ok(self.ahead.pop_front().map(|(line, mut bytes)| {
            // The line end separates records, and is no part of one.
            for end in *b"\n\r" {
                bytes.pop_if(|last| *last == end);
            }
            let start = Position { line, column: 1 };
            SavedDocument::new(self.path.clone(), Some(start), bytes)
        }))
    }

    /// Only when the first line is broken does the name have a say.
    fn are_records(&self) -> bool {
        let is_object = |(_, line): &(usize, Vec<u8>)| {
            let text = UTF_8.decode(line).0;
            text.trim_start().starts_with('{') && serde_json::from_str::<IgnoredAny>(&text).is_ok()
        };
        let is_named_so =
            self.path.extension().is_some_and(|end| end == "jsonl" || end == "ndjson");
        self.ahead.len() == 2
            && (is_object(&self.ahead[0]) || is_named_so && is_object(&self.ahead[1]))
    }

    fn read_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        self.reader.by_ref().take(MAX_DOCUMENT_BYTES as u64 + 1).read_until(b'\n', &mut line)?;
        within_limit(&line)?;
        self.lines_read += 1;
        Ok((!line.is_empty()).then_some(line))
    }
}

fn within_limit(bytes: &[u8]) -> io::Result<()> {
    if bytes.len() <= MAX_DOCUMENT_BYTES {
        return Ok(());
    }
    let limit = MAX_DOCUMENT_BYTES >> 20;
    Err(io::Error::other(format!("a document or line is larger than the limit of {limit} MiB")))
}

fn is_blank(line: &[u8]) -> bool {
    UTF_8.decode(line).0.trim_ascii().is_empty()
}
