//! Transcripts as JSON text in a temporary file, so that memory does not grow with a run.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::{Arc, LazyLock, Mutex};

use super::{Event, Happening, Transcript, Transcripts};

/// Less than this is not worth a system call.
const SMALLEST_SPOOLED: usize = 256;
/// What one text may hold back while it is still growing.
const MOST_HELD: usize = 32 << 10;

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
pub struct Text(Vec<Piece>);

impl Text {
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
            let what = Happening::Trouble { step: None, cause };
            let events = vec![Event { at: jiff::Timestamp::UNIX_EPOCH, ms: 0, what }];
            spoilt(Transcript { events, ..Transcript::default() })
        })
    }
}

/// A case's line of `transcripts.jsonl`. A run is judged on the very bytes that an auditor gets.
#[derive(Clone)]
pub struct Line(Text);

impl Line {
    /// Each of the two is the JSON of a [`Transcript`].
    pub fn join(id: &str, main: &Text, control: Option<&Text>) -> Self {
        let mut line = Text::default();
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
        let mut line = Text::default();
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
        let (spool, mut texts) = (Arc::default(), [Text::default(), Text::default()]);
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
