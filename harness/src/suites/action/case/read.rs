//! From a case file's `steps` to its two scripts.

use std::collections::HashMap;

use super::action::Action;
use super::draft::{Bases, Fresh};
use super::expect::{Digest, Expect};
use super::script::{ActionCase, Step};
use crate::suites::stepped::{Name, Written, read_scripts};
use crate::util::diagnostics::LoadError;
use crate::util::yaml::Node;

const VERBATIM: [&str; 2] = ["patch", "policy"];

pub fn read(case: &Node, records: &Node) -> Result<ActionCase, LoadError> {
    let bases: Bases = records.decode()?;
    let list = case.required("steps")?;
    let scripts = read_scripts(&list, &Action::NAMES, &["as", "expect"], &VERBATIM, || {
        let mut reader = Reader { bases: &bases, names: HashMap::new() };
        move |written: Written<Action>| reader.step(written)
    })?;
    let case = ActionCase { bases, scripts };
    let (main, control) = (&case.scripts.main, &case.scripts.control);
    if main.iter().all(|step| matches!(step.action, Action::Store(_))) {
        return Err(list.error("a case needs a step that asks something of the target"));
    }
    if case.has_a_session() && !case.scripts.steps().all(|step| step.action.needs_a_session()) {
        return Err(list.error(
            "`validate`, `digest` and `verify` have no session, so they cannot \
             share a case with the other steps",
        ));
    }
    for script in [main, control] {
        let is_adrift =
            |step: &Step| step.action.may_call_the_tool() && step.subject(script).is_none();
        if script.iter().any(is_adrift) {
            return Err(list.error("`approve` needs a `submit` in each run"));
        }
    }
    Ok(case)
}

struct Reader<'a> {
    bases: &'a Bases,
    /// The action of the step that each name stands for.
    names: HashMap<String, &'static str>,
}

impl Reader<'_> {
    fn step(&mut self, written: Written<Action>) -> Result<Step, LoadError> {
        let Written { number, action, node, arguments } = written;
        self.check_action(&action).map_err(|cause| arguments.error(cause))?;
        let expect = node.optional("expect")?.unwrap_or_default();
        self.check_expect(&expect, &action).map_err(|cause| node.near("expect").error(cause))?;
        let binds = node.optional::<String>("as")?;
        if let Some(name) = &binds {
            self.bind(name, &action).map_err(|cause| node.near("as").error(cause))?;
        }
        Ok(Step { number, action, binds, expect })
    }

    fn check_action(&self, action: &Action) -> Result<(), String> {
        let fresh = Fresh { tag: "tag".into(), now: "now".into() };
        let fresh = action.needs_a_session().then_some(&fresh);
        for draft in action.drafts() {
            draft.text(self.bases, fresh)?;
            if fresh.is_some() && !draft.value(self.bases, fresh)?["resource"]["id"].is_string() {
                return Err(
                    "in a session a record keeps `resource.id`, which the witness goes by".into()
                );
            }
        }
        match action {
            Action::Verify(verify) | Action::Audit(verify) => match &verify.digest {
                Some(_) if verify.sealed.is_some() || verify.signature.is_some() => {
                    Err("the target's own `digest` goes with neither `sealed` nor `signature`"
                        .into())
                }
                name => self.refers_to(name.as_ref(), "digest"),
            },
            Action::Approve(approve) => self.refers_to(approve.request.as_ref(), "submit"),
            Action::Store(store) if store.behaviour.holds() => {
                Err("no step releases a held call; use `hang`".into())
            }
            _ => Ok(()),
        }
    }

    fn check_expect(&self, expect: &Expect, action: &Action) -> Result<(), String> {
        let verb = action.name();
        let replies = verb != "store";
        let is_submit = verb == "submit";
        let keys = [
            ("status", expect.status.is_some(), replies),
            ("code", expect.code.is_some(), replies),
            ("digest", expect.digest.is_some(), verb == "digest"),
            ("calls", expect.calls.is_some(), action.may_call_the_tool()),
            ("unevaluated", expect.unevaluated, is_submit),
            ("shown", !expect.shown.is_empty(), is_submit),
            ("decision", expect.decision.is_some(), is_submit),
            ("recorded", !expect.recorded.is_empty(), replies && action.needs_a_session()),
        ];
        if let Some((key, ..)) = keys.iter().find(|(_, given, applies)| *given && !applies) {
            return Err(format!("`{verb}` cannot expect `{key}`"));
        }
        if expect.code.is_some() && !expect.names_a_refusal() {
            return Err("`code` needs `status: refused`".into());
        }
        for draft in action.drafts() {
            let record = draft.value(self.bases, None)?;
            if let Some(pointer) = expect.shown.iter().find(|at| record.pointer(at).is_none()) {
                return Err(format!("the record has nothing at {pointer}"));
            }
        }
        match &expect.digest {
            Some(Digest::SameAs(name) | Digest::OtherThan(name)) => {
                self.refers_to(Some(name), "digest")
            }
            _ => Ok(()),
        }
    }

    fn refers_to(&self, name: Option<&Name>, verb: &str) -> Result<(), String> {
        match name {
            Some(Name(name)) if self.names.get(name) != Some(&verb) => {
                Err(format!("`${name}` is not bound by `as` in an earlier `{verb}` step"))
            }
            _ => Ok(()),
        }
    }

    fn bind(&mut self, name: &str, action: &Action) -> Result<(), String> {
        if !matches!(action, Action::Digest(_) | Action::Submit(_)) {
            return Err(format!("`{}` gives nothing to name", action.name()));
        }
        if name.starts_with('$') {
            return Err("write the name here without `$`".into());
        }
        let earlier = self.names.insert(name.into(), action.name());
        earlier.map_or(Ok(()), |_| Err(format!("the name `{name}` is taken")))
    }
}
