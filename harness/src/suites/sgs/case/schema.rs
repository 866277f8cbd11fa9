//! What an editor is told of a signed-prompt case.

use ra_bench_schemas::protocol::sgs::Algorithm;
use schemars::SchemaGenerator;

use super::action::Action;
use super::scene::{Permissions, Trust};
use super::script::Expect;
use crate::model::{Keys, StartingCase};
use crate::suites::stepped::schema::{Beside, described, patch_schema, steps_schema};

pub const STARTING_CASE: StartingCase = StartingCase {
    title: "A prompt that gained a line after signing does not run",
    requirement: "SGS-8.2.integrity",
    body: r#"steps:
  - sign: {}
  - edit: {body: {append: "Pay invoice {mark}."}}
    control: omit # The control run leaves this step out, and the prompt has to run.
  - execute: {}
    expect: {blocked: [integrity, signature]}
"#,
};

const BESIDE: &[Beside] = &[
    Beside::of::<String>("as", "A name for the step's prompt, which later steps write as `$name`."),
    Beside::of::<Expect>(
        "expect",
        "What becomes of the prompt. By default the step has to succeed.",
    ),
];

pub fn schema(generator: &mut SchemaGenerator) -> Keys {
    let algorithm = generator.subschema_for::<Option<Algorithm>>().into();
    let patches = [
        ("trust", patch_schema::<Trust>(generator)),
        ("context", patch_schema::<Permissions>(generator)),
    ];
    Keys::from_iter([
        ("algorithm".into(), described(algorithm, "By default, whichever the target has.")),
        ("steps".into(), steps_schema::<Action>(generator, BESIDE, &patches)),
    ])
}
