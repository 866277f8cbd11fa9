//! Telling one document from JSON Lines, and reading either within the limit.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use serde::de::IgnoredAny;

use crate::model::SavedDocument;
use crate::util::positions::Position;

const MAX_DOCUMENT_BYTES: usize = 32 << 20;

pub const STDIN: &str = "-";

pub enum Contents {
    One(Box<SavedDocument>),
    Many(Lines),
}

pub struct Lines {
    path: Arc<Path>,
    reader: Box<dyn BufRead>,
    encoding: &'static Encoding,
    /// The lines that were read to tell what the file is.
    ahead: VecDeque<(usize, Vec<u8>)>,
    lines_read: usize,
}

pub fn open(path: &Path) -> io::Result<Contents> {
    let mut source: Box<dyn Read> =
        if path == STDIN { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut mark = Vec::new();
    source.by_ref().take(3).read_to_end(&mut mark)?;
    let encoding = Encoding::for_bom(&mark).map_or(UTF_8, |(encoding, _)| encoding);
    let reader = Box::new(BufReader::new(Cursor::new(mark).chain(source)));
    let mut lines =
        Lines { path: path.into(), reader, encoding, ahead: VecDeque::new(), lines_read: 0 };

    let mut bytes = Vec::new();
    while lines.ahead.len() < 2 {
        let Some(line) = lines.read_line()? else { break };
        bytes.extend(&line);
        if !lines.is_blank(&line) {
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
    Ok(Contents::One(Box::new(SavedDocument::new(lines.path, None, bytes, encoding))))
}

impl Lines {
    pub fn next_record(&mut self) -> io::Result<Option<SavedDocument>> {
        while self.ahead.is_empty() {
            let Some(line) = self.read_line()? else { break };
            if !self.is_blank(&line) {
                self.ahead.push_back((self.lines_read, line));
            }
        }
        Ok(self.ahead.pop_front().map(|(line, mut bytes)| {
            // The line end separates records, and is no part of one.
            for end in *b"\n\r" {
                bytes.truncate(bytes.strip_suffix(&*self.unit(end)).unwrap_or(&bytes).len());
            }
            let start = Position { line, column: 1 };
            SavedDocument::new(self.path.clone(), Some(start), bytes, self.encoding)
        }))
    }

    /// Only when the first line is broken does the name have a say.
    fn are_records(&self) -> bool {
        let is_object = |(_, line): &(usize, Vec<u8>)| {
            let text = self.encoding.decode(line).0;
            text.trim_start().starts_with('{') && serde_json::from_str::<IgnoredAny>(&text).is_ok()
        };
        let is_named_so =
            self.path.extension().is_some_and(|end| end == "jsonl" || end == "ndjson");
        self.ahead.len() == 2
            && (is_object(&self.ahead[0]) || is_named_so && is_object(&self.ahead[1]))
    }

    fn is_blank(&self, line: &[u8]) -> bool {
        self.encoding.decode(line).0.trim_ascii().is_empty()
    }

    fn unit(&self, ascii: u8) -> Vec<u8> {
        match self.encoding {
            encoding if encoding == UTF_16LE => vec![ascii, 0],
            encoding if encoding == UTF_16BE => vec![0, ascii],
            _ => vec![ascii],
        }
    }

    /// In UTF-16, the byte of a line feed may also be half of another character.
    fn read_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let (end, mut line) = (self.unit(b'\n'), Vec::new());
        while !line.ends_with(&end) {
            let room = MAX_DOCUMENT_BYTES + 1 - line.len();
            if self.reader.by_ref().take(room as u64).read_until(b'\n', &mut line)? == 0 {
                break;
            }
            self.reader.by_ref().take((line.len() % end.len()) as u64).read_to_end(&mut line)?;
            within_limit(&line)?;
        }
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
