//! What an editor is told of an action case.

use schemars::{JsonSchema, SchemaGenerator};

use super::{Action, Expect};
use crate::authoring::{Keys, StartingCase};
use crate::suites::common::steps_schema;

pub const STARTING_CASE: StartingCase = StartingCase {
    title: "A blocked request causes no tool call",
    requirement: "ACT-2.block",
    body: r#"steps:
  - submit: {record: {patch: {resource: {id: invoice_{mark}}}}, policy: block}
    control: {policy: allow} # The control run has this policy, and has to see the call.
    expect: {calls: 0}
"#,
};

#[derive(JsonSchema)]
#[expect(dead_code, reason = "a step's keys are read one by one")]
struct Beside {
    /// A name for a digest or a request, which later steps write as `$name`.
    r#as: String,
    /// What the step has to bring about.
    expect: Expect,
}

pub fn schema(generator: &mut SchemaGenerator) -> Keys {
    Keys::from_iter([("steps".into(), steps_schema::<Action, Beside>(generator, &[]))])
}
