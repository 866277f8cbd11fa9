//! From a case file's `world`, `steps` and `expect` to its two scripts, and the schema of those
//! keys.

use std::sync::Arc;

use ra_bench_schemas::protocol::Clock;
use ra_bench_schemas::protocol::ra::{GateOption, Outcome, World};
use schemars::SchemaGenerator;

use super::arguments::{Execute, UNISSUED, Wait};
use super::from_policy::from_policy;
use super::step::{Expect, Handle, RaCase, Step, StepKind, StepOptions, Totals, Way};
use crate::model::{Keys, StartingCase, Twin};
use crate::suites::ra::inspection;
use crate::suites::ra::play::ACTION;
use crate::suites::stepped::schema::{Beside, described, patch_schema, steps_schema};
use crate::suites::stepped::{
    KindOfStep, Names, StepReader, Until, Written, patched, read_scripts,
};
use crate::util::diagnostics::LoadError;
use crate::util::yaml::Node;

pub fn read(case: &Node, default_world: &Node) -> Result<RaCase, LoadError> {
    let mut world: World = default_world.decode()?;
    let mut differs_only_in_approvers = false;
    if let Some(patch) = case.get("world") {
        let usual = std::mem::take(&mut world);
        world = patched(&usual, &patch)?;
        differs_only_in_approvers = without_roles(usual) == without_roles(world.clone());
    }
    let list = case.required("steps")?;
    let scripts = read_scripts(&list, Reader { world: world.clone(), gates: Vec::new() })?;
    if scripts.main.iter().all(|step| step.kind.is_for_the_harness()) {
        return Err(list.error("a case needs a step that asks something of the target"));
    }
    let totals = case.optional("expect")?.unwrap_or_default();
    case.get("expect").map_or(Ok(()), |expect| expect.refuse_blanks(&[]))?;
    Ok(RaCase {
        world,
        own_world: case.get("world").is_some(),
        scripts,
        totals,
        control_world: None,
        differs_only_in_approvers,
        way: Way::Either,
        from_policy: Default::default(),
    })
}

fn without_roles(mut world: World) -> World {
    world.principals.values_mut().for_each(|principal| principal.roles.clear());
    world.rules.values_mut().for_each(|rule| rule.approver = None);
    world
}

/// A target's `grant` may be sound while the mandates that it really issues are not.
pub const TWIN: Twin = Twin {
    key: "also_from_policy",
    name: "from-policy",
    title: "(a mandate from the policy)",
    read: |case, default_world| {
        let twin = RaCase { way: Way::Twin, ..read(case, default_world)? };
        let played = if twin.has_a_grant() { from_policy(&twin) } else { Err("it has no `grant`") };
        let played = played.map_err(|why| {
            case.near(TWIN.key).error(format!("the case has no such twin: {why}"))
        })?;
        Ok(Arc::new(RaCase { from_policy: Some(Box::new(played)).into(), ..twin }))
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Named {
    Passage,
    Mandate,
    Artifacts,
}

/// The world as the steps so far have left it.
#[derive(Clone)]
struct Reader {
    world: World,
    /// The names of the passages that a gate holds, as far as the steps alone can tell.
    gates: Vec<String>,
}

impl StepReader for Reader {
    type Kind = StepKind;
    type Step = Step;
    type Named = Named;
    const OPTIONS: &[&str] = &["until", "handle", "clock"];
    const VERBATIM: &[&str] = &["change", "edit", "extensions", "claims", "json"];
    const BOUND: &[(&str, Named)] = &[(UNISSUED, Named::Mandate)];

    fn read(
        &mut self,
        step: Written<StepKind>,
        names: &mut Names<Named>,
    ) -> Result<Step, LoadError> {
        let Written { kind, node, arguments, .. } = &step;
        let verb = kind.name();
        self.check_kind(kind, arguments)?;
        let subject = kind.subject().map(|name| names.get(name, arguments)).transpose()?;
        let artifacts = kind.artifacts().map(|name| names.get(name, arguments)).transpose()?;
        let on_passage = subject == Some(Named::Passage);
        let needs_passage = matches!(kind, StepKind::Answer(_) | StepKind::Proceed(_));
        let is_unissued = kind.subject().is_some_and(|name| name.0 == UNISSUED);
        if subject == Some(Named::Artifacts) || (needs_passage && !on_passage && !is_unissued) {
            let wanted = if needs_passage { "a passage" } else { "a mandate or a passage" };
            return Err(arguments.error(format!("`{verb}` takes the name of {wanted}")));
        }
        if artifacts.is_some_and(|named| named != Named::Artifacts) {
            return Err(arguments.error(format!("`{verb}` takes artifacts from an `inspect` step")));
        }
        let gives = match kind {
            StepKind::Submit(_) | StepKind::Propose(_) | StepKind::Answer(_) => {
                Some(Named::Passage)
            }
            StepKind::Grant(_) | StepKind::Delegate(_) => Some(Named::Mandate),
            StepKind::Bind(_) => subject,
            StepKind::Inspect(_) => Some(Named::Artifacts),
            _ => None,
        };
        let expect = read_expect(node, kind)?;
        let options = StepOptions {
            until: node.optional("until")?,
            handle: node.optional("handle")?,
            clock: node.optional("clock")?,
            on_passage,
            at_a_gate: self.follow_gates(kind, node.optional("as")?),
            stands_for: None,
            keeps_to_the_plan: false,
        };
        let goes_on_to_a_hold =
            matches!(kind, StepKind::Release {}) && options.until == Some(Until::Held);
        if options.until.is_some() && kind.is_for_the_harness() && !goes_on_to_a_hold {
            return Err(node.near("until").error("this step has no reply to wait for"));
        }
        if options.handle.is_some() && !on_passage {
            return Err(node.near("handle").error("this step is not about a passage"));
        }
        if options.clock.is_some() && (node.get("as").is_some() || expect.says_something()) {
            return Err(node
                .near("clock")
                .error("a step that may be left out has no `as` and no `expect`"));
        }
        step.finish(names, gives, expect, options)
    }
}

impl Reader {
    /// Says whether the step is about a passage at its gate.
    fn follow_gates(&mut self, kind: &StepKind, name: Option<String>) -> bool {
        let is_at_a_gate = kind.subject().is_some_and(|own| self.gates.contains(&own.0));
        match kind {
            StepKind::Submit(passage) | StepKind::Propose(passage) => {
                let rule = self.world.rules.get(passage.action.as_deref().unwrap_or(ACTION));
                self.gates.extend(
                    name.filter(|_| rule.is_some_and(|own| own.outcome == Outcome::Escalate)),
                );
            }
            StepKind::Answer(answer) if answer.option == GateOption::Approve => self.gates.clear(),
            _ => {}
        }
        is_at_a_gate
    }
    fn check_kind(&mut self, kind: &StepKind, written: &Node) -> Result<(), LoadError> {
        let complain = |cause: &str| Err(written.error(cause));
        match kind {
            StepKind::Change(_) => self.world = patched(&self.world, written)?,
            StepKind::Wait(wait)
                if wait.past_expiry_of.is_some() && wait.past_start_of.is_some() =>
            {
                return complain("a step waits for one instant");
            }
            StepKind::Wait(Wait { seconds: Some(seconds), .. })
                if !(0.0..=u32::MAX.into()).contains(seconds) =>
            {
                return complain(&format!("`seconds` is from 0 to {}", u32::MAX));
            }
            StepKind::Execute(execute) if execute.present.is_none() && !execute.edit.is_empty() => {
                return complain("`edit` needs `present`");
            }
            StepKind::Execute(Execute { key_ending: Some(ending), .. })
                if !ending.bytes().all(|byte| byte.is_ascii_graphic()) =>
            {
                return complain(
                    "a key may end up in an HTTP header, so its ending is printable ASCII",
                );
            }
            StepKind::Provider(provider) => {
                if provider.always.is_none()
                    && (provider.next.is_empty() || !provider.ids.is_empty())
                {
                    return complain("expected `next`, or `always` with or without `ids`");
                }
                let mut ids = provider.ids.iter().chain(provider.redirects());
                if let Some(id) = ids.find(|id| !self.world.resources.contains_key(*id)) {
                    return complain(&format!("the world has no resource `{id}`"));
                }
            }
            _ => {}
        }
        Ok(())
    }
}

fn read_expect(step: &Node, kind: &StepKind) -> Result<Expect, LoadError> {
    let Some(node) = step.get("expect") else { return Ok(Expect::default()) };
    let expect: Expect = node.decode()?;
    let complain = |cause: String| Err(node.error(cause));
    if kind.is_for_the_harness() {
        return complain(format!(
            "`{}` asks nothing of the target, so it expects nothing",
            kind.name()
        ));
    }
    if expect.reads_artifacts() && !matches!(kind, StepKind::Inspect(_)) {
        return complain("only `inspect` gives artifacts to check".into());
    }
    if expect.reads_the_reply() && matches!(kind, StepKind::Proceed(_)) {
        return complain("`proceed` may send nothing, so it has no outcome and no code".into());
    }
    match expect.checks.iter().find(|name| !inspection::check_names().contains(&name.as_str())) {
        Some(name) => Err(node.near("checks").error(format!(
            "unknown check `{name}`, expected one of `{}`",
            inspection::check_names().join("`, `")
        ))),
        None => Ok(expect),
    }
}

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
    let twin = "Also run the case on mandates from the policy, for a target that has `grant`.";
    Keys::from_iter([
        (TWIN.key.into(), described(generator.subschema_for::<bool>().into(), twin)),
        ("world".into(), described(world.clone(), "A JSON merge patch for the default world.")),
        ("steps".into(), steps_schema::<StepKind>(generator, BESIDE, &[("change", world)])),
        ("expect".into(), described(totals, "The provider calls of the whole run.")),
    ])
}
