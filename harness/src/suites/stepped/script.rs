//! A case's `steps`, and the second script that its `control` keys make of them.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use strum::VariantNames;

use crate::model::{Control, RunKind};
use crate::util::diagnostics::{LoadError, Mistakes};
use crate::util::yaml::Node;

/// One step of a case, as it is in one run.
#[derive(Clone, Serialize)]
pub struct Step<Kind, Expect, Options = ()> {
    /// Its place in the file, from 1, which is the same in both runs.
    pub number: usize,
    pub kind: Kind,
    /// The name that `as` gives to what comes back.
    pub binds: Option<String>,
    pub expect: Expect,
    /// Whatever else the suite keeps of a step.
    pub options: Options,
}

/// A suite's enum of what a step can do. Each variant's name is a key in a case file.
pub trait KindOfStep: DeserializeOwned + VariantNames {
    fn name(&self) -> &'static str;

    /// Whether it makes a provider or a source stop answering.
    fn hangs(&self) -> bool;
}

/// The steps of a case's two runs.
#[derive(Serialize)]
pub struct Scripts<Step> {
    pub main: Vec<Step>,
    /// Empty if the case has no control.
    pub control: Vec<Step>,
    /// The number of the first step at which the two runs differ.
    pub divergence: Option<usize>,
}

impl<Kind: KindOfStep, Expect, Options> Scripts<Step<Kind, Expect, Options>> {
    pub fn of(&self, run: RunKind) -> &[Step<Kind, Expect, Options>] {
        match run {
            RunKind::Main => &self.main,
            RunKind::Control => &self.control,
        }
    }

    /// The steps of both runs.
    pub fn steps(&self) -> impl Iterator<Item = &Step<Kind, Expect, Options>> {
        self.main.iter().chain(&self.control)
    }

    pub fn kind_of_control(&self) -> Control {
        if self.divergence.is_some() { Control::Own } else { Control::None }
    }

    /// What the control run sends. What it expects is left out.
    pub fn control_requests(&self) -> Vec<(usize, &Kind, &Option<String>, &Options)> {
        self.control
            .iter()
            .map(|step| (step.number, &step.kind, &step.binds, &step.options))
            .collect()
    }

    /// Whether the two runs differ at this step, or at an earlier one.
    pub fn have_diverged_by(&self, number: usize) -> bool {
        self.divergence.is_some_and(|first| number >= first)
    }

    pub fn step_name(&self, number: usize) -> Option<&'static str> {
        self.steps().find(|step| step.number == number).map(|step| step.kind.name())
    }

    /// Short only if something hangs on purpose.
    pub fn dependency_timeout(&self, run: RunKind) -> Duration {
        let hangs = self.of(run).iter().any(|step| step.kind.hangs());
        if hangs { SHORT_DEPENDENCY_TIMEOUT } else { DEPENDENCY_TIMEOUT }
    }
}

/// Long, so that a loaded machine is not taken for an outage.
pub const DEPENDENCY_TIMEOUT: Duration = Duration::from_secs(5);
/// A held call is always released, and the target must still be waiting then.
pub const WHILE_HELD: Duration = Duration::from_secs(60);
const SHORT_DEPENDENCY_TIMEOUT: Duration = Duration::from_millis(500);

/// One step as the file has it for one run, before its suite has read the rest of it.
pub struct Written<'a, Kind> {
    pub number: usize,
    pub kind: Kind,
    /// The whole step, for the keys beside its kind.
    pub node: &'a Node<'a>,
    /// The arguments under its kind's key, to point at.
    pub arguments: Node<'a>,
}

impl<Kind: KindOfStep> Written<'_, Kind> {
    /// `gives` is what the step's `as` would stand for, if it gives anything to name.
    pub fn finish<Expect, Options, Named>(
        self,
        names: &mut Names<Named>,
        gives: Option<Named>,
        expect: Expect,
        options: Options,
    ) -> Result<Step<Kind, Expect, Options>, LoadError> {
        let binds = self.node.optional::<String>("as")?;
        let mistake = match (&binds, gives) {
            (None, _) => None,
            (_, None) => Some(format!("`{}` gives nothing to name", self.kind.name())),
            (Some(name), _) if name.starts_with('$') => {
                Some("write the name here without `$`".into())
            }
            (Some(name), Some(named)) => names
                .bound
                .insert(name.clone(), named)
                .map(|_| format!("the name `{name}` is taken")),
        };
        match mistake {
            Some(cause) => Err(self.node.near("as").error(cause)),
            None => Ok(Step { number: self.number, kind: self.kind, binds, expect, options }),
        }
    }
}

/// The names that earlier steps have bound with `as`, each with what it stands for.
pub struct Names<Named> {
    bound: HashMap<String, Named>,
    /// The names of steps that could not be read. Using one is no further mistake.
    lost: HashSet<String>,
    has_met_a_lost_one: bool,
}

impl<Named: Copy> Names<Named> {
    pub fn get(&mut self, Name(name): &Name, at: &Node) -> Result<Named, LoadError> {
        self.bound.get(name).copied().ok_or_else(|| {
            self.has_met_a_lost_one = self.lost.contains(name);
            at.error(format!("`${name}` is not bound by `as` in an earlier step"))
        })
    }
}

/// A suite's part in reading steps. Each run's steps are read by a clone of their own.
pub trait StepReader: Clone {
    type Kind: KindOfStep;
    type Step;
    /// What a name can stand for.
    type Named: Copy + 'static;
    /// The keys that a step may have besides its kind, `as`, `expect` and `control`.
    const OPTIONS: &[&str] = &[];
    /// The keys under which null has a meaning, and is no value that was forgotten.
    const VERBATIM: &[&str];
    /// Names that are bound from the start.
    const BOUND: &[(&str, Self::Named)] = &[];

    fn read(
        &mut self,
        step: Written<Self::Kind>,
        names: &mut Names<Self::Named>,
    ) -> Result<Self::Step, LoadError>;
}

pub fn read_scripts<Reader: StepReader>(
    list: &Node,
    reader: Reader,
) -> Result<Scripts<Reader::Step>, LoadError> {
    let steps = list.items()?;
    let main = read_script(&steps, RunKind::Main, reader.clone())?;
    let divergence = steps.iter().position(|step| step.get("control").is_some()).map(|at| at + 1);
    let control = divergence.map(|_| read_script(&steps, RunKind::Control, reader)).transpose();
    let control = control.map_err(|error| error.noting("in the control run"))?;
    Ok(Scripts { main, control: control.unwrap_or_default(), divergence })
}

fn read_script<Reader: StepReader>(
    steps: &[Node],
    run: RunKind,
    mut reader: Reader,
) -> Result<Vec<Reader::Step>, LoadError> {
    let mut read_step = |node: &Node, number, names: &mut Names<_>| {
        let verb = verb_of(node, Reader::Kind::VARIANTS, Reader::OPTIONS)?;
        let Some(arguments) = arguments_in(run, node, verb)? else { return Ok(None) };
        let kind = node.with_value(&json!({verb: arguments})).decode()?;
        let arguments = node.near(verb).with_value(&arguments);
        let step = reader.read(Written { number, kind, node, arguments }, names)?;
        refuse_blanks(node, verb, Reader::VERBATIM).map(|()| Some(step))
    };
    let bound = Reader::BOUND.iter().map(|&(name, named)| (name.into(), named)).collect();
    let mut names = Names { bound, lost: HashSet::new(), has_met_a_lost_one: false };
    let (mut script, mut mistakes) = (Vec::new(), Mistakes::default());
    for (node, number) in steps.iter().zip(1..) {
        match read_step(node, number, &mut names) {
            Ok(step) => script.extend(step),
            Err(error) => {
                if !std::mem::take(&mut names.has_met_a_lost_one) {
                    mistakes.add(error);
                }
                names.lost.extend(
                    node.value["as"].as_str().map(|name| name.trim_start_matches('$').into()),
                );
            }
        }
    }
    mistakes.finish(Ok(script))
}

fn verb_of<'a>(step: &Node<'a>, kinds: &[&str], options: &[&str]) -> Result<&'a str, LoadError> {
    step.allow_keys(&[kinds, &["as", "expect"], options, &["control"]].concat())?;
    let mut verbs = step.mapping()?.keys().filter(|key| kinds.contains(&key.as_str()));
    let verb = verbs.next().ok_or_else(|| step.error("this step does not say what it does"))?;
    match verbs.next() {
        Some(second) => Err(step
            .near(second)
            .error(format!("a step does one thing; start a new one with `- {second}:`"))),
        None => Ok(verb),
    }
}

/// A step may have no arguments, and in a `control` null removes one.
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
fn arguments_in(run: RunKind, step: &Node, verb: &str) -> Result<Option<Value>, LoadError> {
    let written = step.near(verb);
    let mut arguments =
        if written.value.is_null() { Map::new() } else { written.mapping()?.clone() };
    let Some(control) = step.get("control") else { return Ok(Some(arguments.into())) };
    match (control.value, run) {
        (word, RunKind::Control) if word == "omit" => return Ok(None),
        (word, RunKind::Main) if word == "only" => return Ok(None),
        (word, _) if word == "omit" || word == "only" => {}
        (Value::Object(_), RunKind::Main) => {}
        (Value::Object(changes), RunKind::Control) => {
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
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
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
