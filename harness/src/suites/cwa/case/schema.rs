//! What an editor is told of a CWA case. Snapshots stay open, since cases break them on purpose.

use schemars::{JsonSchema, SchemaGenerator};
use serde_json::{Map, Value};

use super::decisions::{Expect, Fate};
use super::generate::Generate;
use crate::model::{Keys, StartingCase};
use crate::suites::stepped::schema::keys_of;

pub const STARTING_CASE: StartingCase = StartingCase {
    title: "The least relevant passage is shed first",
    requirement: "R-16",
    body: r#"# The base's two items take 15 tokens, and each of these takes 6.
snapshot: {budget: {input: 21}}
items:
  - {id: "kb:{mark}", relevance: 0.9}
  - {id: "kb:weak", relevance: 0.1}
expect: {omitted: ["kb:weak"]}
"#,
};

#[derive(JsonSchema)]
#[expect(dead_code, reason = "a case's keys are read one by one")]
struct Body {
    /// A JSON merge patch for the base snapshot.
    snapshot: Map<String, Value>,
    /// Ids of base items to leave out.
    without: Vec<String>,
    /// Candidates, which follow the base's.
    items: Option<Vec<Item>>,
    /// Exclusions that producers report.
    reported: Option<Vec<Report>>,
    /// Passages made from a seed, with their decisions.
    generate: Generate,
    /// Applied last: values by JSON pointer. `/-` appends, and null stays null.
    set: Map<String, Value>,
    /// Applied last: JSON pointers to remove.
    remove: Vec<String>,
    /// Writes the keys of every object in the opposite order.
    reverse_keys: bool,
    /// Sends the snapshot twice. Both answers have to be the expected one.
    repeat: bool,
    /// What the assembler has to decide, besides each item's `then`.
    expect: Expect,
}

/// Any other key is a field of the item, as it is written.
#[derive(JsonSchema)]
#[expect(dead_code, reason = "an item's keys are read one by one")]
struct Item {
    /// The item's id.
    id: Option<Value>,
    /// Its slot, which gives it the base's fields. `evidence.knowledge` by default.
    slot: Option<Value>,
    /// Its text. `{words: N}` stands for N words unlike any others.
    body: Option<Value>,
    /// Its producer's id.
    from: Option<String>,
    /// The slot to take fields from, for an item whose own `slot` is not one.
    like: Option<String>,
    /// Fields to leave out, such as `body` or `variants/0/method`.
    without: Option<Vec<String>>,
    /// What becomes of it. `included` by default.
    then: Option<Fate>,
}

/// Any other key is a field of the row.
#[derive(JsonSchema)]
#[expect(dead_code, reason = "a row's keys are read one by one")]
struct Report {
    /// The id of the producer that reports it.
    from: String,
}

pub fn schema(generator: &mut SchemaGenerator) -> Keys {
    keys_of::<Body>(generator)
}
