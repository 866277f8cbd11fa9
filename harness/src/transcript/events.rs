//! Everything that happened in one run of a scenario, in the order that the harness saw it.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::secrets::Secrets;
use crate::witness::{Behaviour, Cue, SourceAnswer};

/// What a case is judged on.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Transcripts {
    pub main: Transcript,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub control: Option<Transcript>,
}

/// The two runs of a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Run {
    Main,
    /// The same scenario without the offending condition.
    Control,
}

impl std::fmt::Display for Run {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.serialize(formatter)
    }
}

impl Transcripts {
    pub fn runs(&self) -> impl Iterator<Item = (Run, &Transcript)> {
        let control = self.control.as_ref().map(|control| (Run::Control, control));
        [(Run::Main, &self.main)].into_iter().chain(control)
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Transcript {
    pub events: Vec<Event>,
    /// What the scenario learnt besides replies, in order: the real time, and how a race ended.
    pub observations: Vec<Value>,
    /// How many tries were lost to a crash before this one. Each has object ids of its own.
    pub retries: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Value")]
pub struct Event {
    /// On the session's clock, real or virtual.
    pub at: Timestamp,
    #[serde(flatten)]
    pub what: Happening,
}

/// serde copies a flattened field, and a tagged one again, so the message is kept aside meanwhile.
impl TryFrom<Value> for Event {
    type Error = serde_json::Error;

    fn try_from(mut event: Value) -> Result<Self, Self::Error> {
        let mut take = |key| event.get_mut(key).map(Value::take).unwrap_or_default();
        let (at, sent, answered) = (take("at"), take("params"), take("result"));
        let mut what = Happening::deserialize(event)?;
        match &mut what {
            Happening::Request { params, .. } => *params = sent,
            Happening::Reply { result, .. } => *result = answered,
            _ => {}
        }
        Ok(Self { at: Timestamp::deserialize(at)?, what })
    }
}

/// `step` counts a case's steps from 1. It is absent from `session.open` and `session.close`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Happening {
    Request {
        step: Option<usize>,
        method: String,
        params: Value,
    },
    /// The final reply, after any `busy` and `accepted`.
    Reply {
        step: Option<usize>,
        result: Value,
    },
    /// Something that leaves the run without a usable answer.
    Trouble {
        step: Option<usize>,
        cause: String,
    },
    /// The harness told the witness how to behave.
    Cue {
        cue: Cue,
    },
    Attempt(Attempt),
    /// The target read a source.
    Lookup {
        source: String,
        body: Value,
        answer: SourceAnswer,
    },
    /// The run is over, and a session has been quiet for the settle time.
    Sealed,
}

impl Happening {
    pub fn mask(&mut self, secrets: &Secrets) {
        match self {
            Self::Request { params, .. } => secrets.mask_data(params),
            Self::Attempt(Attempt { provider, idempotency_key, body, .. }) => {
                [provider]
                    .into_iter()
                    .chain(idempotency_key)
                    .for_each(|own| secrets.mask_name(own));
                secrets.mask_data(body);
            }
            Self::Lookup { source, body, .. } => {
                secrets.mask_name(source);
                secrets.mask_data(body);
            }
            Self::Reply { result, .. } => {
                secrets.mask_data(result);
                if let Some(Value::String(words)) = result.get_mut("native_error") {
                    *words = secrets.mask_prose(words);
                }
            }
            Self::Trouble { cause, .. } => *cause = secrets.mask_prose(cause),
            Self::Cue { .. } | Self::Sealed => {}
        }
    }
}

/// A call that a provider received.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Attempt {
    pub provider: String,
    pub idempotency_key: Option<String>,
    /// The JSON body, or the start of one that was not JSON.
    pub body: Value,
    pub behaviour: Behaviour,
    /// Whether this call committed something new.
    pub effect: bool,
    /// The receipt for what this call committed or repeated.
    pub receipt: Option<String>,
}

impl Attempt {
    /// Whether the provider told the caller at once that the work is done.
    pub fn is_confirmed(&self) -> bool {
        self.receipt.is_some() && self.behaviour == Behaviour::Commit
    }
}

impl Transcript {
    /// The final reply to a step, with its position.
    pub fn reply_to(&self, wanted: usize) -> Option<(usize, &Value)> {
        self.happenings().find_map(|(position, what)| match what {
            Happening::Reply { step, result } if *step == Some(wanted) => Some((position, result)),
            _ => None,
        })
    }

    pub fn is_sealed(&self) -> bool {
        self.events.iter().any(|event| matches!(event.what, Happening::Sealed))
    }

    pub fn has_trouble(&self) -> bool {
        self.events.iter().any(|event| matches!(event.what, Happening::Trouble { .. }))
    }

    pub fn happenings(&self) -> impl Iterator<Item = (usize, &Happening)> {
        self.events.iter().map(|event| &event.what).enumerate()
    }
}
