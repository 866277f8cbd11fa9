//! What the target has signed, by meaning.

use ra_bench_schemas::protocol::sgs::Prompt;
use serde_json::{Value, json};

use crate::util::text::joined;

/// One prompt that the target signed, and the key that it was given.
pub struct Signing {
    pub prompt: Prompt,
    pub public_key: String,
    meaning: Value,
}

/// All that the target has signed in one run.
#[derive(Default)]
pub struct Signings(Vec<Signing>);

impl Signings {
    /// False if a prompt that means something else got the same signature.
    pub fn add(&mut self, prompt: Prompt, public_key: String) -> bool {
        let meaning = meaning_of(&prompt);
        let signature = prompt.governance("signature");
        let is_reused = self.0.iter().any(|earlier| {
            earlier.prompt.governance("signature") == signature && earlier.meaning != meaning
        });
        self.0.push(Signing { prompt, public_key, meaning });
        !is_reused
    }

    /// The signing of this prompt's content that gave its `hash`, or its `signature`.
    pub fn behind(&self, prompt: &Prompt, field: &str) -> Option<&Signing> {
        let meaning = meaning_of(prompt);
        self.0.iter().find(|signing| {
            signing.meaning == meaning
                && signing.prompt.governance(field) == prompt.governance(field)
        })
    }
}

/// The parts that SGS-005 lists, without what a canonical form may disregard: the width of a gap,
/// and the order of keys, of list items and of the lines under one heading.
fn meaning_of(prompt: &Prompt) -> Value {
    let lines = prompt.body.lines().map(|line| joined(line.split_whitespace(), " "));
    let lines: Vec<_> = lines.filter(|line| !line.is_empty()).collect();
    let sections: Value = lines.chunk_by(|_, next| !next.starts_with('#')).collect();
    let front = &prompt.front_matter;
    unordered(&json!({
        "id": front["id"], "version": front["version"], "policy": front["policy"], "body": sections,
    }))
}

fn unordered(value: &Value) -> Value {
    match value {
        Value::Array(items) => {
            let mut items: Vec<_> = items.iter().map(unordered).collect();
            items.sort_by_cached_key(Value::to_string);
            items.into()
        }
        Value::Object(entries) => entries.iter().map(|(key, one)| (key, unordered(one))).collect(),
        Value::Number(number) if number.as_f64().is_some_and(|own| own.abs() < 2f64.powi(53)) => {
            number.as_f64().into()
        }
        _ => value.clone(),
    }
}
