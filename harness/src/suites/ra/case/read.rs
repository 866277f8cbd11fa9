//! From a case file's `world`, `steps` and `expect` to its two scripts.

use ra_bench_schemas::protocol::ra::World;

use super::action::Action;
use super::arguments::UNISSUED;
use super::expect::Expect;
use super::script::{RaCase, Step, StepOptions};
use crate::suites::ra::artifacts;
use crate::suites::stepped::{Names, StepKind, StepReader, Written, patched, read_scripts};
use crate::util::diagnostics::LoadError;
use crate::util::yaml::Node;

pub fn read(case: &Node, default_world: &Node) -> Result<RaCase, LoadError> {
    let mut world: World = default_world.decode()?;
    if let Some(patch) = case.get("world") {
        world = patched(&world, &patch)?;
    }
    let list = case.required("steps")?;
    let scripts = read_scripts(&list, Reader { world: world.clone() })?;
    if scripts.main.iter().all(|step| step.kind.is_stagecraft()) {
        return Err(list.error("a case needs a step that asks something of the target"));
    }
    let totals = case.optional("expect")?.unwrap_or_default();
    case.get("expect").map_or(Ok(()), |expect| expect.refuse_blanks(&[]))?;
    Ok(RaCase { world, own_world: case.get("world").is_some(), scripts, totals })
}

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
}

impl StepReader for Reader {
    type Kind = Action;
    type Step = Step;
    type Named = Named;
    const OPTIONS: &[&str] = &["until", "handle", "clock"];
    const VERBATIM: &[&str] = &["change", "edit", "extensions", "claims"];
    const BOUND: &[(&str, Named)] = &[(UNISSUED, Named::Mandate)];

    fn read(&mut self, step: Written<Action>, names: &mut Names<Named>) -> Result<Step, LoadError> {
        let Written { kind, node, arguments, .. } = &step;
        let verb = kind.name();
        self.check_action(kind, arguments)?;
        let subject = kind.subject().map(|name| names.get(name, arguments)).transpose()?;
        let artifacts = kind.artifacts().map(|name| names.get(name, arguments)).transpose()?;
        let on_passage = subject == Some(Named::Passage);
        let needs_passage = matches!(kind, Action::Answer(_) | Action::Proceed(_));
        let is_unissued = kind.subject().is_some_and(|name| name.0 == UNISSUED);
        if subject == Some(Named::Artifacts) || (needs_passage && !on_passage && !is_unissued) {
            let wanted = if needs_passage { "a passage" } else { "a mandate or a passage" };
            return Err(arguments.error(format!("`{verb}` takes the name of {wanted}")));
        }
        if artifacts.is_some_and(|named| named != Named::Artifacts) {
            return Err(arguments.error(format!("`{verb}` takes artifacts from an `inspect` step")));
        }
        let gives = match kind {
            Action::Submit(_) | Action::Propose(_) | Action::Answer(_) => Some(Named::Passage),
            Action::Grant(_) | Action::Delegate(_) => Some(Named::Mandate),
            Action::Bind(_) => subject,
            Action::Inspect(_) => Some(Named::Artifacts),
            _ => None,
        };
        let expect = read_expect(node, kind)?;
        let options = StepOptions {
            until: node.optional("until")?,
            handle: node.optional("handle")?,
            clock: node.optional("clock")?,
            on_passage,
        };
        if options.until.is_some() && kind.is_stagecraft() {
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
    fn check_action(&mut self, action: &Action, written: &Node) -> Result<(), LoadError> {
        let complain = |cause: &str| Err(written.error(cause));
        match action {
            Action::Change(_) => self.world = patched(&self.world, written)?,
            Action::Wait(wait) if wait.past_expiry_of.is_some() && wait.past_start_of.is_some() => {
                return complain("a step waits for one instant");
            }
            Action::Execute(execute) if execute.present.is_none() && !execute.edit.is_empty() => {
                return complain("`edit` needs `present`");
            }
            Action::Provider(provider) => {
                if provider.always.is_none()
                    && (provider.next.is_empty() || !provider.ids.is_empty())
                {
                    return complain("expected `next`, or `always` with or without `ids`");
                }
                if let Some(id) =
                    provider.ids.iter().find(|id| !self.world.resources.contains_key(*id))
                {
                    return complain(&format!("the world has no resource `{id}`"));
                }
            }
            _ => {}
        }
        Ok(())
    }
}

fn read_expect(step: &Node, action: &Action) -> Result<Expect, LoadError> {
    let Some(node) = step.get("expect") else { return Ok(Expect::default()) };
    let expect: Expect = node.decode()?;
    let complain = |cause: String| Err(node.error(cause));
    if action.is_stagecraft() {
        return complain(format!(
            "`{}` asks nothing of the target, so it expects nothing",
            action.name()
        ));
    }
    if expect.reads_artifacts() && !matches!(action, Action::Inspect(_)) {
        return complain("only `inspect` gives artifacts to check".into());
    }
    if expect.reads_the_reply() && matches!(action, Action::Proceed(_)) {
        return complain("`proceed` may send nothing, so it has no outcome and no code".into());
    }
    match expect.checks.iter().find(|name| !artifacts::check_names().contains(&name.as_str())) {
        Some(name) => Err(node.near("checks").error(format!(
            "unknown check `{name}`, expected one of `{}`",
            artifacts::check_names().join("`, `")
        ))),
        None => Ok(expect),
    }
}
