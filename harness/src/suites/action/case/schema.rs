//! What an editor is told of an action case.

use schemars::SchemaGenerator;

use super::action::Action;
use super::expect::Expect;
use crate::model::{Keys, StartingCase};
use crate::suites::stepped::schema::{Beside, steps_schema};

pub const STARTING_CASE: StartingCase = StartingCase {
    title: "A blocked request causes no tool call",
    requirement: "ACT-2.block",
    body: r#"steps:
  - submit: {record: {patch: {resource: {id: invoice_{mark}}}}, policy: block}
    control: {policy: allow} # The control run has this policy, and has to see the call.
    expect: {calls: 0}
"#,
};

const BESIDE: &[Beside] = &[
    Beside::of::<String>(
        "as",
        "A name for a digest or a request, which later steps write as `$name`.",
    ),
    Beside::of::<Expect>("expect", "What the step has to bring about."),
];

pub fn schema(generator: &mut SchemaGenerator) -> Keys {
    Keys::from_iter([("steps".into(), steps_schema::<Action>(generator, BESIDE, &[]))])
}
