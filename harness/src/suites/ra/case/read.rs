//! From a case file's `world`, `steps` and `expect` to its two scripts.

use std::collections::HashMap;

use ra_bench_schemas::protocol::ra::World;

use super::action::Action;
use super::arguments::UNISSUED;
use super::expect::Expect;
use super::script::{RaCase, Step};
use crate::suites::ra::artifacts;
use crate::suites::stepped::{Name, Written, patched, read_scripts};
use crate::util::diagnostics::LoadError;
use crate::util::yaml::Node;

const VERBATIM: [&str; 4] = ["change", "edit", "extensions", "claims"];

pub fn read(case: &Node, default_world: &Node) -> Result<RaCase, LoadError> {
    let mut world: World = default_world.decode()?;
    if let Some(patch) = case.get("world") {
        world = patched(&world, &patch)?;
    }
    let list = case.required("steps")?;
    let scripts = read_scripts(
        &list,
        &Action::NAMES,
        &["as", "expect", "until", "handle", "clock"],
        &VERBATIM,
        || {
            let mut reader =
                Reader { world: world.clone(), names: [(UNISSUED.into(), Kind::Mandate)].into() };
            move |written: Written<Action>| reader.step(written)
        },
    )?;
    if scripts.main.iter().all(|step| step.action.is_stagecraft()) {
        return Err(list.error("a case needs a step that asks something of the target"));
    }
    let totals = case.optional("expect")?.unwrap_or_default();
    case.get("expect").map_or(Ok(()), |expect| expect.refuse_blanks(&[]))?;
    Ok(RaCase { world, own_world: case.get("world").is_some(), scripts, totals })
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Passage,
    Mandate,
    Artifacts,
}

/// What the steps so far have set up.
struct Reader {
    world: World,
    names: HashMap<String, Kind>,
}

impl Reader {
    fn step(&mut self, step: Written<Action>) -> Result<Step, LoadError> {
        let Written { number, action, node, arguments: written } = step;
        let verb = action.name();
        self.check_action(&action, &written)?;

        let subject = action.subject().map(|name| self.kind_of(name, &written)).transpose()?;
        let artifacts = action.artifacts().map(|name| self.kind_of(name, &written)).transpose()?;
        let on_passage = subject == Some(Kind::Passage);
        let needs_passage = matches!(action, Action::Answer(_) | Action::Proceed(_));
        let is_unissued = action.subject().is_some_and(|name| name.0 == UNISSUED);
        if subject == Some(Kind::Artifacts) || (needs_passage && !on_passage && !is_unissued) {
            let wanted = if needs_passage { "a passage" } else { "a mandate or a passage" };
            return Err(written.error(format!("`{verb}` takes the name of {wanted}")));
        }
        if artifacts.is_some_and(|kind| kind != Kind::Artifacts) {
            return Err(written.error(format!("`{verb}` takes artifacts from an `inspect` step")));
        }

        let step = Step {
            number,
            binds: self.bind(node, &action, subject)?,
            expect: read_expect(node, &action)?,
            until: node.optional("until")?,
            handle: node.optional("handle")?,
            clock: node.optional("clock")?,
            on_passage,
            action,
        };
        if step.until.is_some() && step.action.is_stagecraft() {
            return Err(node.near("until").error("this step has no reply to wait for"));
        }
        if step.handle.is_some() && !on_passage {
            return Err(node.near("handle").error("this step is not about a passage"));
        }
        if step.clock.is_some() && (step.binds.is_some() || step.expect.says_something()) {
            return Err(node
                .near("clock")
                .error("a step that may be left out has no `as` and no `expect`"));
        }
        Ok(step)
    }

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

    fn kind_of(&self, Name(name): &Name, written: &Node) -> Result<Kind, LoadError> {
        let unbound =
            || written.error(format!("`${name}` is not bound by `as` in an earlier step"));
        self.names.get(name).copied().ok_or_else(unbound)
    }

    fn bind(
        &mut self,
        node: &Node,
        action: &Action,
        subject: Option<Kind>,
    ) -> Result<Option<String>, LoadError> {
        let Some(name) = node.optional::<String>("as")? else { return Ok(None) };
        let place = node.near("as");
        let kind = match action {
            Action::Submit(_) | Action::Propose(_) | Action::Answer(_) => Kind::Passage,
            Action::Grant(_) | Action::Delegate(_) => Kind::Mandate,
            Action::Bind(_) => subject.unwrap_or(Kind::Mandate),
            Action::Inspect(_) => Kind::Artifacts,
            _ => return Err(place.error(format!("`{}` gives nothing to name", action.name()))),
        };
        if name.starts_with('$') {
            return Err(place.error("write the name here without `$`"));
        }
        match self.names.insert(name.clone(), kind) {
            Some(_) => Err(place.error(format!("the name `{name}` is taken"))),
            None => Ok(Some(name)),
        }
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
