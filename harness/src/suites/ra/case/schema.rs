//! What an editor is told of an RA case.

use ra_bench_schemas::protocol::ra::World;
use schemars::{JsonSchema, SchemaGenerator};

use super::{Action, Expect, Totals, Until};
use crate::authoring::{Keys, StartingCase};
use crate::suites::common::{described, patch_schema, steps_schema};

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

#[derive(JsonSchema)]
#[expect(dead_code, reason = "a step's keys are read one by one")]
struct Beside {
    /// A name for what comes back, which later steps write as `$name`.
    r#as: String,
    /// What the step has to bring about.
    expect: Expect,
    /// Go on to the next step without the reply.
    until: Option<Until>,
}

pub fn schema(generator: &mut SchemaGenerator) -> Keys {
    let world = patch_schema::<World>(generator);
    let totals = generator.subschema_for::<Totals>().into();
    Keys::from_iter([
        ("world".into(), described(world.clone(), "A JSON merge patch for the default world.")),
        ("steps".into(), steps_schema::<Action, Beside>(generator, &[("change", world)])),
        ("expect".into(), described(totals, "The provider calls of the whole run.")),
    ])
}
