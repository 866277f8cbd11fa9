//! The ways to make a scenario smaller.

use std::collections::{HashMap, HashSet};

use serde_json::Value;

use crate::model::generator::runs_to_delete;

/// The arguments that name what a step acts on.
const SUBJECTS: [&str; 5] = ["mandate", "passage", "gate", "prompt", "request"];
const ESSENTIAL: [&str; 5] = ["option", "name", "answer", "record", "digest"];

pub fn of(steps: &[Value]) -> Vec<Vec<Value>> {
    let deletions = runs_to_delete(steps.len()).map(|run| {
        let mut kept = steps.to_vec();
        kept.drain(run);
        kept
    });
    let mut cuts: Vec<Vec<Value>> = Vec::new();
    let all = deletions.chain(bypasses(steps)).chain(plainer(steps)).map(tidied);
    for cut in all.filter(|cut| !cut.is_empty()) {
        if !cuts.contains(&cut) {
            cuts.push(cut);
        }
    }
    cuts
}

fn arguments(step: &Value) -> Option<&serde_json::Map<String, Value>> {
    step.as_object()?.values().next()?.as_object()
}

fn arguments_mut(step: &mut Value) -> Option<&mut serde_json::Map<String, Value>> {
    step.as_object_mut()?.values_mut().next()?.as_object_mut()
}

fn names_used(step: &Value) -> impl Iterator<Item = &str> {
    let values = arguments(step).into_iter().flat_map(|all| all.values());
    values.filter_map(|value| value.as_str()?.strip_prefix('$'))
}

/// Without a child, a binding or an answer: later steps act on what it came from.
fn bypasses(steps: &[Value]) -> impl Iterator<Item = Vec<Value>> {
    // The mismatch code is owed only for a binding, so an expectation keeps its subject.
    let expects_a_code =
        steps.iter().any(|step| step["execute"].is_object() && step["expect"]["code"].is_string());
    steps.iter().enumerate().filter(move |_| !expects_a_code).filter_map(|(at, step)| {
        let name = format!("${}", step["as"].as_str()?);
        let source = SUBJECTS.iter().find_map(|key| arguments(step)?.get(*key))?;
        let mut kept = steps.to_vec();
        kept.remove(at);
        let values = kept.iter_mut().filter_map(arguments_mut).flat_map(|all| all.values_mut());
        values.filter(|value| **value == name).for_each(|value| *value = source.clone());
        Some(kept)
    })
}

/// With all of a step's arguments left to their defaults, or one of them.
fn plainer(steps: &[Value]) -> impl Iterator<Item = Vec<Value>> {
    steps.iter().enumerate().flat_map(move |(at, step)| {
        let optional: Vec<&String> = (arguments(step).into_iter().flat_map(|all| all.keys()))
            .filter(|key| !SUBJECTS.contains(&key.as_str()) && !ESSENTIAL.contains(&key.as_str()))
            .collect();
        let all = (optional.len() > 2).then(|| optional.clone());
        all.into_iter().chain(optional.into_iter().map(|key| vec![key])).map(move |keys| {
            let mut kept = steps.to_vec();
            if let Some(own) = arguments_mut(&mut kept[at]) {
                own.retain(|key, _| !keys.contains(&key));
            }
            kept
        })
    })
}

/// Without the steps whose subject is gone, and the names that nothing uses.
fn tidied(mut steps: Vec<Value>) -> Vec<Value> {
    let mut bound = HashSet::new();
    steps.retain(|step| {
        let stands = names_used(step).all(|name| bound.contains(name));
        bound.extend(step["as"].as_str().filter(|_| stands).map(String::from));
        stands
    });
    let used: HashSet<String> = steps.iter().flat_map(names_used).map(String::from).collect();
    for step in steps.iter_mut().filter_map(Value::as_object_mut) {
        step.retain(|key, name| {
            key != "as" || name.as_str().is_some_and(|name| used.contains(name))
        });
    }
    steps
}

/// With names numbered afresh, so that they show no gaps: `child`, `child2`.
pub fn renamed(steps: &[Value]) -> Vec<Value> {
    let (mut names, mut taken) = (HashMap::<String, String>::new(), HashMap::new());
    let mut steps = steps.to_vec();
    for step in &mut steps {
        for value in arguments_mut(step).into_iter().flat_map(|all| all.values_mut()) {
            if let Some(name) = value.as_str().and_then(|used| names.get(used.strip_prefix('$')?)) {
                *value = format!("${name}").into();
            }
        }
        if let Some(Value::String(name)) = step.get_mut("as") {
            let noun = name.trim_end_matches(|last: char| last.is_ascii_digit()).to_owned();
            let number = taken.entry(noun.clone()).and_modify(|so_far| *so_far += 1).or_insert(1);
            let new = if *number == 1 { noun } else { format!("{noun}{number}") };
            names.insert(std::mem::replace(name, new.clone()), new);
        }
    }
    steps
}
