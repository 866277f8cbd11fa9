//! A case's `steps`, and the second script that its `control` keys make of them.

use std::time::Duration;

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::model::{Control, Run};
use crate::util::diagnostics::{LoadError, Mistakes};
use crate::util::yaml::Node;

#[derive(Debug)]
pub struct Scripts<Step> {
    pub main: Vec<Step>,
    /// Empty if the case has no control.
    pub control: Vec<Step>,
    /// The number of the first step at which the two runs differ.
    pub divergence: Option<usize>,
}

impl<Step> Scripts<Step> {
    pub fn of(&self, run: Run) -> &[Step] {
        match run {
            Run::Main => &self.main,
            Run::Control => &self.control,
        }
    }

    /// Those of both runs.
    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.main.iter().chain(&self.control)
    }

    pub fn kind_of_control(&self) -> Control {
        if self.divergence.is_some() { Control::Own } else { Control::None }
    }
}

/// Long unless something hangs on purpose, so that a loaded machine is not taken for an outage.
pub fn dependency_timeout(something_hangs: bool) -> Duration {
    Duration::from_millis(if something_hangs { 500 } else { 5000 })
}

/// One step as it is in one run.
pub struct Written<'a, Action> {
    /// Its place in the file, from 1, which is the same in both runs.
    pub number: usize,
    pub action: Action,
    /// The whole step, for the keys beside the action.
    pub node: &'a Node<'a>,
    /// The action's arguments, to point at.
    pub arguments: Node<'a>,
}

/// Each step has one of `actions` and any of `beside`. Null has a meaning under the keys in
/// `verbatim`. `reader` is called once for each run, and what it gives is called for each of that
/// run's steps.
pub fn read_scripts<Action, Step, Read>(
    list: &Node,
    actions: &[&str],
    beside: &[&str],
    verbatim: &[&str],
    reader: impl Fn() -> Read,
) -> Result<Scripts<Step>, LoadError>
where
    Action: DeserializeOwned,
    Read: FnMut(Written<Action>) -> Result<Step, LoadError>,
{
    let steps = list.items()?;
    let script = |run| {
        let mut read = reader();
        let mut read_step = |node: &Node, number| {
            let verb = verb_of(node, actions, beside)?;
            let Some(arguments) = arguments_in(run, node, verb)? else { return Ok(None) };
            let action = node.with_value(&json!({verb: arguments})).decode()?;
            let arguments = node.near(verb).with_value(&arguments);
            let step = read(Written { number, action, node, arguments })?;
            refuse_blanks(node, verb, verbatim).map(|()| Some(step))
        };
        let (mut script, mut mistakes, mut lost) = (Vec::new(), Mistakes::default(), Vec::new());
        for (node, number) in steps.iter().zip(1..) {
            match read_step(node, number) {
                Ok(step) => script.extend(step),
                Err(error) => {
                    // That a faulty step's name is unbound is no further mistake.
                    if !lost.iter().any(|name: &String| error.cause().contains(name)) {
                        mistakes.add(error);
                    }
                    let name = node.value["as"].as_str().map(|name| name.trim_start_matches('$'));
                    lost.extend(name.map(|name| format!("`${name}` is not bound")));
                }
            }
        }
        mistakes.finish(Ok(script))
    };
    let main = script(Run::Main)?;
    let divergence = steps.iter().position(|step| step.get("control").is_some()).map(|at| at + 1);
    let control = divergence.map(|_| script(Run::Control)).transpose();
    let control = control.map_err(|error: LoadError| error.noting("in the control run"))?;
    Ok(Scripts { main, control: control.unwrap_or_default(), divergence })
}

fn verb_of<'a>(step: &Node<'a>, actions: &[&str], beside: &[&str]) -> Result<&'a str, LoadError> {
    step.allow_keys(&[actions, beside, &["control"]].concat())?;
    let mut verbs = step.mapping()?.keys().filter(|key| actions.contains(&key.as_str()));
    let verb = verbs.next().ok_or_else(|| step.error("this step has no action"))?;
    match verbs.next() {
        Some(second) => Err(step
            .near(second)
            .error(format!("a step has one action; start a new one with `- {second}:`"))),
        None => Ok(verb),
    }
}

/// An action may have no arguments, and in a `control` null removes one.
fn refuse_blanks(step: &Node, verb: &str, verbatim: &[&str]) -> Result<(), LoadError> {
    let mut parts = Vec::from_iter(step.get("expect"));
    if !verbatim.contains(&verb) {
        parts.extend(step.get(verb));
        let control = step.get("control");
        let changed = step.value["control"].as_object().into_iter().flat_map(Map::keys);
        let changed = changed.filter(|key| !verbatim.contains(&key.as_str()));
        parts.extend(changed.filter_map(|key| control.as_ref()?.get(key)));
    }
    parts.iter().try_for_each(|part| part.refuse_blanks(verbatim))
}

/// None if this run leaves the step out.
fn arguments_in(run: Run, step: &Node, verb: &str) -> Result<Option<Value>, LoadError> {
    let written = step.near(verb);
    let mut arguments =
        if written.value.is_null() { Map::new() } else { written.mapping()?.clone() };
    let Some(control) = step.get("control") else { return Ok(Some(arguments.into())) };
    match (control.value, run) {
        (word, Run::Control) if word == "omit" => return Ok(None),
        (word, Run::Main) if word == "only" => return Ok(None),
        (word, _) if word == "omit" || word == "only" => {}
        (Value::Object(_), Run::Main) => {}
        (Value::Object(changes), Run::Control) => {
            let original = arguments.clone();
            for (key, value) in changes {
                match value {
                    Value::Null => arguments.remove(key),
                    value => arguments.insert(key.clone(), value.clone()),
                };
            }
            if arguments == original {
                return Err(control.error("this control changes nothing"));
            }
        }
        _ => return Err(control.error("expected `omit`, `only`, or the arguments to change")),
    }
    Ok(Some(arguments.into()))
}

/// `original` after a JSON merge patch, with any mistake put down to the patch.
pub fn patched<T: Serialize + DeserializeOwned>(
    original: &T,
    patch: &Node,
) -> Result<T, LoadError> {
    patch.mapping()?;
    let mut value = json!(original);
    json_patch::merge(&mut value, patch.value);
    patch.with_value(&value).decode()
}

/// `$name`: what an earlier step bound with `as`.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
#[schemars(extend("pattern" = r"^\$"))]
pub struct Name(pub String);

impl TryFrom<String> for Name {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match text.strip_prefix('$') {
            Some(name) => Ok(Self(name.into())),
            None => Err(format!("expected a name that starts with `$`, such as `${text}`")),
        }
    }
}
