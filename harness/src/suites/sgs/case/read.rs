//! From a case file's `steps` to its two scripts.

use std::collections::HashSet;

use super::action::Action;
use super::scene::Scene;
use super::script::{Expect, SgsCase, Step};
use crate::suites::stepped::{Name, Written, patched, read_scripts};
use crate::util::diagnostics::LoadError;
use crate::util::yaml::Node;

/// In hours from UTC.
const FARTHEST_ZONE: u8 = 14;
const VERBATIM: [&str; 5] = ["front", "trust", "context", "json", "records"];

pub fn read(case: &Node, scene: &Node) -> Result<SgsCase, LoadError> {
    let scene: Scene = scene.decode()?;
    let list = case.required("steps")?;
    let nodes = list.items()?;
    // By what is written, so that a faulty `sign` is not also taken for a missing one.
    let always_signs =
        |step: &Node| step.get("sign").is_some() && !step.value["control"].is_string();
    let signed_from = nodes.iter().position(always_signs).map_or(usize::MAX, |index| index + 1);
    let scripts = read_scripts(&list, &Action::NAMES, &["as", "expect"], &VERBATIM, || {
        let mut reader = Reader { scene: scene.clone(), names: HashSet::new(), has_signed: false };
        move |written: Written<Action>| {
            reader.has_signed |= written.number > signed_from;
            reader.step(written)
        }
    })?;
    // A target may have no load step, and one that does nothing meets `either`.
    let shows_something = |step: &Step| {
        step.expect.blocked.is_some()
            || (matches!(step.action, Action::Execute(_)) && !step.expect.either)
    };
    if !scripts.main.iter().any(shows_something) {
        return Err(list.error("a case needs a prompt that is executed, or one that is `blocked`"));
    }
    for step in scripts.main.iter().filter(|step| step.expect.blocked.is_some()) {
        let has_diverged = scripts.divergence.is_some_and(|first| first <= step.number);
        if !has_diverged || scripts.control.iter().all(|twin| twin.number != step.number) {
            let cause = "a refusal shows nothing unless this step succeeds in a control run: \
                         give this step or an earlier one a `control`";
            return Err(nodes[step.number - 1].near("expect").error(cause));
        }
    }
    Ok(SgsCase { scene, algorithm: case.optional("algorithm")?, scripts })
}

/// What the steps so far have set up.
struct Reader {
    scene: Scene,
    names: HashSet<String>,
    has_signed: bool,
}

impl Reader {
    fn step(&mut self, step: Written<Action>) -> Result<Step, LoadError> {
        let Written { number, action, node, arguments } = step;
        match &action {
            Action::Sign(sign) if sign.zone.unsigned_abs() > FARTHEST_ZONE => {
                let cause = format!("a zone is at most {FARTHEST_ZONE} hours from UTC");
                return Err(arguments.near("zone").error(cause));
            }
            Action::Sign(_) => self.has_signed = true,
            Action::Edit(edit) => {
                self.uses([&edit.prompt, &edit.hash_from, &edit.signature_from], &arguments)?;
            }
            Action::Load(present) | Action::Execute(present) => {
                self.uses([&present.prompt], &arguments)?;
            }
            Action::Trust(_) => self.scene.trust = patched(&self.scene.trust, &arguments)?,
            Action::Context(_) => self.scene.context = patched(&self.scene.context, &arguments)?,
            Action::Configure { .. } | Action::Source(_) | Action::Wait { .. } => {}
        }
        let changes_scene = matches!(action, Action::Trust(_) | Action::Context(_));
        Ok(Step {
            number,
            binds: self.bind(node, &action)?,
            expect: read_expect(node, &action)?,
            scene: changes_scene.then(|| self.scene.clone()),
            action,
        })
    }

    fn uses<const N: usize>(&self, names: [&Option<Name>; N], at: &Node) -> Result<(), LoadError> {
        if !self.has_signed {
            return Err(at.error("there is no prompt yet; start with a `sign` step"));
        }
        match names.into_iter().flatten().find(|name| !self.names.contains(&name.0)) {
            Some(Name(name)) => {
                Err(at.error(format!("`${name}` is not bound: no earlier step has `as: {name}`")))
            }
            None => Ok(()),
        }
    }

    fn bind(&mut self, node: &Node, action: &Action) -> Result<Option<String>, LoadError> {
        let Some(name) = node.optional::<String>("as")? else { return Ok(None) };
        let mistake = match action {
            _ if name.starts_with('$') => "write the name here without `$`".into(),
            _ if !self.names.insert(name.clone()) => format!("the name `{name}` is taken"),
            Action::Sign(_) | Action::Edit(_) | Action::Load(_) => return Ok(Some(name)),
            _ => format!("`{}` gives no prompt to name", action.name()),
        };
        Err(node.near("as").error(mistake))
    }
}

fn read_expect(step: &Node, action: &Action) -> Result<Expect, LoadError> {
    let Some(node) = step.get("expect") else { return Ok(Expect::default()) };
    let expect: Expect = node.decode()?;
    let mistake = match &expect.blocked {
        None if matches!(action, Action::Sign(_)) && expect.either && !expect.audit => {
            return Ok(expect);
        }
        _ if !action.asks_for_a_decision() => {
            "only `load` and `execute` expect anything, but for `either` on `sign`"
        }
        Some(grounds) if grounds.is_empty() => "`blocked` lists at least one ground",
        Some(_) if expect.either => "`blocked` and `either` exclude each other",
        None if expect.audit => "`audit` needs `blocked`",
        _ => return Ok(expect),
    };
    Err(node.error(mistake))
}
