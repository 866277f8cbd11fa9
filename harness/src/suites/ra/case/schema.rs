//! What an editor is told of an RA case.

use ra_bench_schemas::protocol::Clock;
use ra_bench_schemas::protocol::ra::World;
use schemars::SchemaGenerator;

use super::action::Action;
use super::expect::{Expect, Totals};
use super::script::{Handle, Until};
use crate::model::{Keys, StartingCase};
use crate::suites::stepped::schema::{Beside, described, patch_schema, steps_schema};

pub const STARTING_CASE: StartingCase = StartingCase {
    title: "A mandate revoked before use produces no effect",
    requirement: "RA-8.revocation",
    body: r#"steps:
  - grant: {actions: [create_enrollment], objects: ["course:{mark}"]}
    as: mandate
  - revoke: {mandate: $mandate}
    control: omit # The control run leaves this step out, and has to see the effect.
  - execute: {mandate: $mandate}
    expect: {attempts: 0}
"#,
};

const BESIDE: &[Beside] = &[
    Beside::of::<String>("as", "A name for what comes back, which later steps write as `$name`."),
    Beside::of::<Expect>("expect", "What the step has to bring about."),
    Beside::of::<Option<Until>>("until", "Go on to the next step without the reply."),
    Beside::of::<Option<Handle>>("handle", "Use an older handle of the passage than its newest."),
    Beside::of::<Option<Clock>>("clock", "Leave the step out unless the target has this clock."),
];

pub fn schema(generator: &mut SchemaGenerator) -> Keys {
    let world = patch_schema::<World>(generator);
    let totals = generator.subschema_for::<Totals>().into();
    Keys::from_iter([
        ("world".into(), described(world.clone(), "A JSON merge patch for the default world.")),
        ("steps".into(), steps_schema::<Action>(generator, BESIDE, &[("change", world)])),
        ("expect".into(), described(totals, "The provider calls of the whole run.")),
    ])
}
