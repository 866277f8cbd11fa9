//! Transcripts while they are made. They are kept in a temporary file, so that memory does not grow
//! with a run.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::{Arc, LazyLock, Mutex};

use serde_json::{Value, json};

use crate::model::{Event, EventKind, Transcript, Transcripts};
use crate::util::size::Size;

/// What a run may record, besides what its requests earn it.
const ALLOWANCE: Size = Size { bytes: 20 << 20, values: 100_000 };

/// One run's transcript while it is being made.
pub struct Recording {
    spool: Arc<Spool>,
    events: SpooledText,
    count: usize,
    /// Of the events, and how large they may get.
    size: Size,
    limit: Size,
    pub observations: Vec<Value>,
    retries: u32,
}

impl Recording {
    pub fn new(spool: Arc<Spool>, retries: u32) -> Self {
        let (events, observations) = (SpooledText::default(), Vec::new());
        Self {
            spool,
            events,
            count: 0,
            size: Size::default(),
            limit: ALLOWANCE,
            observations,
            retries,
        }
    }

    pub fn push(&mut self, event: &Event) {
        let mut json = Vec::with_capacity(8 << 10);
        serde_json::to_writer(&mut json, event).expect("an event is JSON");
        let size = Size::of(&json);
        match event.what {
            // A scenario may send back what it was given, which must not earn a target more.
            EventKind::Request { .. } if self.count == 0 => {
                self.limit = ALLOWANCE.for_answering(size.bytes)
            }
            EventKind::Request { .. } | EventKind::Instruction { .. } => {}
            _ => self.size = self.size + size,
        }
        self.events.push(if self.count == 0 { b"" } else { b"," });
        self.events.push(&json);
        self.events.spill(&self.spool, matches!(event.what, EventKind::Sealed));
        self.count += 1;
    }

    pub fn clear(&mut self) {
        *self = Self::new(self.spool.clone(), self.retries);
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// The limit that the target's messages have passed, if they have.
    pub fn overflow(&self) -> Option<String> {
        self.size.excess_over(self.limit)
    }

    /// The JSON of the transcript so far.
    pub fn text(&self) -> SpooledText {
        let mut text = SpooledText::default();
        text.push(b"{\"events\":[");
        text.append(&self.events);
        let (observations, retries) = (json!(self.observations), self.retries);
        text.push(format!("],\"observations\":{observations},\"retries\":{retries}}}").as_bytes());
        text
    }

    pub fn transcript(&self) -> Transcript {
        self.text().parse(std::convert::identity)
    }
}

/// Less than this is not worth a system call.
const SMALLEST_SPOOLED: usize = 256;
/// What one text may hold back while it is still growing.
const MOST_HELD: usize = 32 << 10;

/// The temporary file that holds the text of all transcripts.
pub struct Spool(LazyLock<Option<Mutex<File>>>);

impl Default for Spool {
    fn default() -> Self {
        Self(LazyLock::new(|| tempfile::tempfile().ok().map(Mutex::new)))
    }
}

#[derive(Clone)]
enum Piece {
    Held(Vec<u8>),
    Spooled { spool: Arc<Spool>, start: u64, length: usize },
}

/// Bytes that are only added to. What cannot be spooled, as on a full disk, stays in memory.
#[derive(Clone, Default)]
pub struct SpooledText(Vec<Piece>);

impl SpooledText {
    pub fn push(&mut self, bytes: &[u8]) {
        match self.0.last_mut() {
            Some(Piece::Held(held)) => held.extend_from_slice(bytes),
            _ => self.0.push(Piece::Held(bytes.into())),
        }
    }

    pub fn append(&mut self, other: &Self) {
        self.0.extend(other.0.iter().cloned());
    }

    /// `is_final` says that little or nothing will follow.
    pub fn spill(&mut self, spool: &Arc<Spool>, is_final: bool) {
        let least = if is_final { SMALLEST_SPOOLED } else { MOST_HELD };
        let Some(last) = self.0.last_mut() else { return };
        if let Piece::Held(held) = last
            && held.len() >= least
            && let Some(file) = &*spool.0
        {
            let mut file = file.lock().unwrap();
            if let Ok(start) = file.seek(SeekFrom::End(0))
                && file.write_all(held).is_ok()
            {
                *last = Piece::Spooled { spool: spool.clone(), start, length: held.len() };
            }
        }
    }

    pub fn read(&self) -> io::Result<Vec<u8>> {
        let length = |piece: &Piece| match piece {
            Piece::Held(held) => held.len(),
            Piece::Spooled { length, .. } => *length,
        };
        let mut bytes = Vec::with_capacity(self.0.iter().map(length).sum());
        for piece in &self.0 {
            match piece {
                Piece::Held(held) => bytes.extend_from_slice(held),
                Piece::Spooled { spool, start, length } => {
                    let mut file = spool.0.as_ref().expect("it was written to").lock().unwrap();
                    let end = bytes.len();
                    bytes.resize(end + length, 0);
                    file.seek(SeekFrom::Start(*start))?;
                    file.read_exact(&mut bytes[end..])?;
                }
            }
        }
        Ok(bytes)
    }

    /// What cannot be read back spoils its run, which then cannot pass.
    pub fn parse<T: serde::de::DeserializeOwned>(&self, spoilt: fn(Transcript) -> T) -> T {
        self.read().and_then(|bytes| Ok(serde_json::from_slice(&bytes)?)).unwrap_or_else(|error| {
            let cause = format!("the transcript cannot be read back: {error}");
            let what = EventKind::trouble(cause);
            let events = vec![Event { at: jiff::Timestamp::UNIX_EPOCH, ms: 0, what }];
            spoilt(Transcript { events, ..Transcript::default() })
        })
    }
}

/// A case's line of `transcripts.jsonl`. A run is judged on the very bytes that an auditor gets.
#[derive(Clone)]
pub struct TranscriptLine(SpooledText);

impl TranscriptLine {
    /// Each of the two is the JSON of a [`Transcript`].
    pub fn join(id: &str, main: &SpooledText, control: Option<&SpooledText>) -> Self {
        let mut line = SpooledText::default();
        line.push(format!("{{\"id\":{},\"main\":", serde_json::json!(id)).as_bytes());
        line.append(main);
        if let Some(control) = control {
            line.push(b",\"control\":");
            line.append(control);
        }
        line.push(b"}\n");
        Self(line)
    }

    pub fn saved(bytes: &[u8], spool: &Arc<Spool>) -> Self {
        let mut line = SpooledText::default();
        line.push(bytes);
        line.spill(spool, true);
        Self(line)
    }

    pub fn bytes(&self) -> io::Result<Vec<u8>> {
        self.0.read()
    }

    pub fn load(&self) -> Transcripts {
        self.0.parse(|main| Transcripts { main, control: None })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn texts_that_share_a_spool_read_back_whole() {
        let (spool, mut texts) = (Arc::default(), [SpooledText::default(), SpooledText::default()]);
        for round in 0..200 {
            for (text, byte) in texts.iter_mut().zip(*b"ab") {
                text.push(&[byte; 1000]);
                text.spill(&spool, round == 150);
            }
        }
        assert!(
            texts[0].0.iter().filter(|piece| matches!(piece, Piece::Spooled { .. })).count() > 3
        );
        assert_eq!(texts.map(|text| text.read().unwrap()), b"ab".map(|byte| vec![byte; 200_000]));
    }
}
