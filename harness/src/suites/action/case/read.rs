//! From a case file's `steps` to its two scripts, and the schema of its keys.

use schemars::SchemaGenerator;

use super::draft::{Bases, Fresh};
use super::step::{ActionCase, Digest, Expect, Step, StepKind};
use crate::model::{Keys, StartingCase};
use crate::suites::stepped::schema::{Beside, steps_schema};
use crate::suites::stepped::{
    Expectation, KindOfStep, Name, Names, StepReader, Written, read_scripts,
};
use crate::util::diagnostics::LoadError;
use crate::util::yaml::Node;

pub fn read(case: &Node, records: &Node) -> Result<ActionCase, LoadError> {
    let bases: Bases = records.decode()?;
    let list = case.required("steps")?;
    let scripts = read_scripts(&list, Reader { bases: &bases })?;
    let case = ActionCase { bases, scripts };
    let (main, control) = (&case.scripts.main, &case.scripts.control);
    if main.iter().all(|step| matches!(step.kind, StepKind::Store(_))) {
        return Err(list.error("a case needs a step that asks something of the target"));
    }
    if case.has_a_session() && !case.scripts.steps().all(|step| step.kind.needs_a_session()) {
        return Err(list.error(
            "`validate`, `digest` and `verify` have no session, so they cannot \
             share a case with the other steps",
        ));
    }
    for script in [main, control] {
        let is_adrift =
            |step: &Step| step.kind.may_call_the_tool() && step.subject(script).is_none();
        if script.iter().any(is_adrift) {
            return Err(list.error("`approve` needs a `submit` in each run"));
        }
    }
    Ok(case)
}

#[derive(Clone)]
struct Reader<'a> {
    bases: &'a Bases,
}

impl StepReader for Reader<'_> {
    type Kind = StepKind;
    type Step = Step;
    /// The kind of step that bound it.
    type Named = &'static str;
    const VERBATIM: &'static [&'static str] = &["patch", "policy"];

    fn read(
        &mut self,
        step: Written<StepKind>,
        names: &mut Names<Self::Named>,
    ) -> Result<Step, LoadError> {
        let Written { kind, node, arguments, .. } = &step;
        self.check_kind(kind).map_err(|cause| arguments.error(cause))?;
        let expect: Expect = node.optional("expect")?.unwrap_or_default();
        self.check_expect(&expect, kind).map_err(|cause| node.near("expect").error(cause))?;
        let mut refers_to = |name: Option<&Name>, verb: &str, at: &Node| match name {
            Some(name) if names.get(name, at)? != verb => {
                Err(at.error(format!("`${}` is not the name of a `{verb}` step", name.0)))
            }
            _ => Ok(()),
        };
        match (kind, &expect.digest) {
            (StepKind::Verify(verify) | StepKind::Audit(verify), _) => {
                refers_to(verify.digest.as_ref(), "digest", arguments)?
            }
            (StepKind::Approve(approve), _) => {
                refers_to(approve.request.as_ref(), "submit", arguments)?
            }
            (_, Some(Digest::SameAs(name) | Digest::OtherThan(name))) => {
                refers_to(Some(name), "digest", &node.near("expect"))?
            }
            _ => {}
        }
        let gives = matches!(kind, StepKind::Digest(_) | StepKind::Submit(_)).then(|| kind.name());
        step.finish(names, gives, expect, ())
    }
}

impl Reader<'_> {
    fn check_kind(&self, kind: &StepKind) -> Result<(), String> {
        let fresh = Fresh { tag: "tag".into(), now: "now".into() };
        let fresh = kind.needs_a_session().then_some(&fresh);
        for draft in kind.drafts() {
            draft.text(self.bases, fresh)?;
            if fresh.is_some() && !draft.value(self.bases, fresh)?["resource"]["id"].is_string() {
                return Err(
                    "in a session a record keeps `resource.id`, which the witness goes by".into()
                );
            }
        }
        match kind {
            StepKind::Verify(verify) | StepKind::Audit(verify)
                if verify.digest.is_some()
                    && (verify.sealed.is_some() || verify.signature.is_some()) =>
            {
                Err("the target's own `digest` goes with neither `sealed` nor `signature`".into())
            }
            StepKind::Store(store) if store.behaviour.holds() => {
                Err("no step releases a held call; use `hang`".into())
            }
            _ => Ok(()),
        }
    }

    fn check_expect(&self, expect: &Expect, kind: &StepKind) -> Result<(), String> {
        let verb = kind.name();
        let replies = verb != "store";
        let is_submit = verb == "submit";
        let keys = [
            ("status", expect.status.is_some(), replies),
            ("code", expect.code.is_some(), replies),
            ("digest", expect.digest.is_some(), verb == "digest"),
            ("calls", expect.calls.is_some(), kind.may_call_the_tool()),
            ("unevaluated", expect.unevaluated, is_submit),
            ("shown", !expect.shown.is_empty(), is_submit),
            ("decision", expect.decision.is_some(), is_submit),
            ("recorded", !expect.recorded.is_empty(), replies && kind.needs_a_session()),
        ];
        if let Some((key, ..)) = keys.iter().find(|(_, given, applies)| *given && !applies) {
            return Err(format!("`{verb}` cannot expect `{key}`"));
        }
        if expect.code.is_some() && !expect.demands().names_a_refusal {
            return Err("`code` needs `status: refused`".into());
        }
        for draft in kind.drafts() {
            let record = draft.value(self.bases, None)?;
            if let Some(pointer) = expect.shown.iter().find(|at| record.pointer(at).is_none()) {
                return Err(format!("the record has nothing at {pointer}"));
            }
        }
        Ok(())
    }
}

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
    Keys::from_iter([("steps".into(), steps_schema::<StepKind>(generator, BESIDE, &[]))])
}
