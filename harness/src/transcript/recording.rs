//! A transcript while it is being made.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{Event, Happening, Spool, Text, Transcript};
use crate::size::Size;

/// What a run may record, besides what its requests earn it.
const ALLOWANCE: Size = Size { bytes: 20 << 20, values: 100_000 };

pub struct Recording {
    spool: Arc<Spool>,
    events: Text,
    count: usize,
    /// Of the events, and how large they may get.
    size: Size,
    limit: Size,
    pub observations: Vec<Value>,
    retries: u32,
}

impl Recording {
    pub fn new(spool: Arc<Spool>, retries: u32) -> Self {
        let (events, observations) = (Text::default(), Vec::new());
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
            Happening::Request { .. } if self.count == 0 => {
                self.limit = ALLOWANCE.for_answering(size.bytes)
            }
            Happening::Request { .. } | Happening::Cue { .. } => {}
            _ => self.size = self.size + size,
        }
        self.events.push(if self.count == 0 { b"" } else { b"," });
        self.events.push(&json);
        self.events.spill(&self.spool, matches!(event.what, Happening::Sealed));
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
    pub fn text(&self) -> Text {
        let mut text = Text::default();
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
