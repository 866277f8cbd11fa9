//! From a case file's `steps` to its two scripts.

use super::action::Action;
use super::scene::Scene;
use super::script::{Expect, SgsCase, Step};
use crate::suites::stepped::{Name, Names, StepReader, Written, patched, read_scripts};
use crate::util::diagnostics::LoadError;
use crate::util::yaml::Node;

/// In hours from UTC.
const FARTHEST_ZONE: u8 = 14;
pub fn read(case: &Node, scene: &Node) -> Result<SgsCase, LoadError> {
    let scene: Scene = scene.decode()?;
    let list = case.required("steps")?;
    let nodes = list.items()?;
    // By what is written, so that a faulty `sign` is not also taken for a missing one.
    let always_signs =
        |step: &Node| step.get("sign").is_some() && !step.value["control"].is_string();
    let signed_from = nodes.iter().position(always_signs).map_or(usize::MAX, |index| index + 1);
    let scripts = read_scripts(&list, Reader { scene: scene.clone(), signed_from })?;
    // A target may have no load step, and one that does nothing meets `either`.
    let shows_something = |step: &Step| {
        step.expect.blocked.is_some()
            || (matches!(step.kind, Action::Execute(_)) && !step.expect.either)
    };
    if !scripts.main.iter().any(shows_something) {
        return Err(list.error("a case needs a prompt that is executed, or one that is `blocked`"));
    }
    Ok(SgsCase { scene, algorithm: case.optional("algorithm")?, scripts })
}

/// What the steps so far have set up.
#[derive(Clone)]
struct Reader {
    scene: Scene,
    /// The number of the first step that signs, once it is known.
    signed_from: usize,
}

impl StepReader for Reader {
    type Kind = Action;
    type Step = Step;
    /// Every name stands for a prompt.
    type Named = ();
    const VERBATIM: &[&str] = &["front", "trust", "context", "json", "records"];

    fn read(&mut self, step: Written<Action>, names: &mut Names<()>) -> Result<Step, LoadError> {
        let Written { number, kind, node, arguments } = &step;
        let mut uses = |prompts: &[&Option<Name>]| {
            if *number < self.signed_from {
                return Err(arguments.error("there is no prompt yet; start with a `sign` step"));
            }
            prompts.iter().copied().flatten().try_for_each(|name| names.get(name, arguments))
        };
        match kind {
            Action::Sign(sign) if sign.zone.unsigned_abs() > FARTHEST_ZONE => {
                let cause = format!("a zone is at most {FARTHEST_ZONE} hours from UTC");
                return Err(arguments.near("zone").error(cause));
            }
            Action::Sign(_) => self.signed_from = self.signed_from.min(*number),
            Action::Edit(edit) => uses(&[&edit.prompt, &edit.hash_from, &edit.signature_from])?,
            Action::Load(present) | Action::Execute(present) => uses(&[&present.prompt])?,
            Action::Trust(_) => self.scene.trust = patched(&self.scene.trust, arguments)?,
            Action::Context(_) => self.scene.context = patched(&self.scene.context, arguments)?,
            Action::Configure { .. } | Action::Source(_) | Action::Wait { .. } => {}
        }
        let gives =
            matches!(kind, Action::Sign(_) | Action::Edit(_) | Action::Load(_)).then_some(());
        let scene =
            matches!(kind, Action::Trust(_) | Action::Context(_)).then(|| self.scene.clone());
        let expect = read_expect(node, kind)?;
        step.finish(names, gives, expect, scene)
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
