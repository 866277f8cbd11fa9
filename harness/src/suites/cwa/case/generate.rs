//! Passages at the scale of real retrieval, made from a seed together with their decisions.

use ra_bench_schemas::digest::sha256_hex;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::text::Words;
use crate::util::random::Random;
use crate::util::text::joined;

const WORDS: [&str; 12] = [
    "loan", "shelf", "reader", "renewal", "fine", "branch", "atlas", "café", "Q&A", "reserve", "a",
    "the",
];

/// The case's budget becomes exactly what the intended payload takes.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Generate {
    /// Decides the words and the order.
    seed: u64,
    /// How many there are.
    passages: usize,
    /// About how many words each has.
    words: usize,
    /// How many of the most relevant are kept.
    keep: usize,
    /// Gives each a summary. Then all that are kept are summaries, or, if none has to go, this
    /// many of the least relevant are.
    summaries: Option<usize>,
}

/// The passages, and what is to become of them.
pub struct Generated {
    pub items: Vec<Value>,
    pub omitted: Vec<String>,
}

impl Generate {
    pub fn run(&self, made_up: &mut Words) -> Result<Generated, &'static str> {
        let Self { passages, words, keep, summaries, .. } = *self;
        if words < 8 || keep > passages {
            return Err("expected 8 or more `words`, and `keep` up to `passages`");
        }
        made_up.count(passages.saturating_mul(words))?;
        let mut random = Random::new(self.seed, 0);
        let mut items = Vec::new();
        // From the least relevant up, which is the order of shedding.
        for rank in 0..passages {
            let mut prose = |length: usize| {
                joined(
                    (0..length).map(|_| WORDS[random.below(WORDS.len())]).collect::<Vec<_>>(),
                    " ",
                )
            };
            let (body, summary) = (prose(words + rank % 7), prose(words / 8));
            let id = format!("kb:{}", &sha256_hex(format!("{} {rank}", self.seed))[..10]);
            let mut item =
                json!({"id": id, "relevance": (rank + 1) as f64 / passages as f64, "body": body});
            if let Some(summarised) = summaries {
                item["variants"] = json!([{"id": "summary", "body": summary}]);
                if rank >= passages - keep && (keep < passages || rank < summarised) {
                    item["then"] = json!({"variant": "summary"});
                }
            }
            items.push(item);
        }
        let omitted = items[..passages - keep]
            .iter()
            .filter_map(|item| item["id"].as_str().map(Into::into))
            .collect();
        (1..items.len()).rev().for_each(|last| items.swap(last, random.below(last + 1)));
        Ok(Generated { items, omitted })
    }
}
