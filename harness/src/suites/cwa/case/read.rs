//! From a case file to its snapshot, and what that has to give.

use ra_bench_schemas::json;

use super::build::{Base, Builder, Place};
use super::decisions::{Expect, Fate};
use super::derive::{Derived, derive};
use super::digest;
use super::generate::Generate;
use super::text::{reverse_keys, serialise};
use crate::suites::cwa::scenario::{AssemblyCase, Expected};
use crate::util::diagnostics::{LoadError, Mistakes};
use crate::util::yaml::Node;

pub const BASE: &str = "base.yaml";
pub const KEYS: &[&str] = &[
    "snapshot",
    "without",
    "items",
    "reported",
    "generate",
    "set",
    "remove",
    "reverse_keys",
    "repeat",
    "expect",
];

pub fn read(case: &Node, base_file: &Node) -> Result<AssemblyCase, LoadError> {
    let base = Base::read(base_file)?;
    let mut expect: Expect = case.optional("expect")?.unwrap_or_default();
    case.get("expect").map_or(Ok(()), |expect| expect.refuse_blanks(&[]))?;
    let mut builder = Builder::new(&base, case.get("snapshot"))?;
    add_items(&mut builder, case, &base)?;
    if let Some(node) = case.get("generate") {
        let generated = node
            .decode::<Generate>()?
            .run(&mut builder.words)
            .map_err(|cause| node.error(cause))?;
        node.refuse_blanks(&[])?;
        generated.items.iter().try_for_each(|item| builder.add_item(&node.with_value(item)))?;
        expect.omitted.extend(generated.omitted);
    }
    builder.name_profile_and_policy(["set", "remove"].map(|key| case.value.get(key)));
    builder.edit(case)?;

    let Builder { mut snapshot, fates, .. } = builder;
    if case.optional("reverse_keys")?.unwrap_or_default() {
        reverse_keys(&mut snapshot);
    }
    let repeat = case.optional("repeat")?.unwrap_or_default();
    let unsound = |cause: String| case.near("expect").error(cause);
    if expect.rejected {
        let Expect { omitted, conflicts, refused, recovery, .. } = &expect;
        let decides = fates.iter().flatten().any(|fate| !matches!(fate, Fate::Included));
        if decides
            || !omitted.is_empty()
            || !conflicts.is_empty()
            || refused.is_some()
            || recovery.is_some()
        {
            return Err(unsound("a rejected snapshot has no decisions".into()));
        }
        return Ok(AssemblyCase {
            snapshot: serialise(snapshot).0,
            repeat,
            expected: Expected::Rejection,
        });
    }
    let derive = |snapshot: &_| derive(snapshot, &fates, &expect).map_err(unsound);
    let mut for_the_budget = case.get("generate").map(|_| derive(&snapshot)).transpose()?;
    if let Some(Derived { trace, .. }) = &mut for_the_budget {
        let input = snapshot
            .pointer_mut("/budget/input")
            .ok_or_else(|| unsound("there is no budget to set".into()))?;
        *input = trace["result"]["input_tokens"].clone();
        trace["budget"] = snapshot["budget"].clone();
    }
    // What follows is about the bytes that the target gets.
    let (bytes, unchanged) = serialise(snapshot);
    let still_right = for_the_budget.filter(|_| unchanged.is_some());
    let sent = (unchanged.map_or_else(|| json::parse(&bytes), Ok))
        .map_err(|error| unsound(format!("the snapshot has to be rejected: {error}")))?;
    let mut derived = still_right.map_or_else(|| derive(&sent), Ok)?;
    derived.trace["context"]["snapshot_digest"] = digest::of(sent).into();
    Ok(AssemblyCase {
        snapshot: bytes,
        repeat,
        expected: Expected::Assembly { payload: derived.payload, trace: derived.trace },
    })
}

/// The snapshot of a case that has no decisions yet, and each item's place in it.
pub fn snapshot_of(case: &Node, base_file: &Node) -> Result<(Vec<u8>, Vec<Place>), LoadError> {
    let base = Base::read(base_file)?;
    let mut builder = Builder::new(&base, case.get("snapshot"))?;
    add_items(&mut builder, case, &base)?;
    builder.name_profile_and_policy([None, None]);
    Ok((serialise(builder.snapshot).0, builder.places))
}

fn add_items(builder: &mut Builder, case: &Node, base: &Base) -> Result<(), LoadError> {
    let left_out: Vec<String> = case.optional("without")?.unwrap_or_default();
    if let Some(id) =
        left_out.iter().find(|id| base.items.iter().all(|item| item.value["id"] != **id))
    {
        return Err(case.near("without").error(format!("{BASE} has no item `{id}`")));
    }
    let listed = |node: &Node<'_>, key| node.get(key).is_some_and(|list| !list.value.is_null());
    for item in &base.items {
        if !left_out.iter().any(|id| item.value["id"] == *id) {
            builder.add_item(item)?;
        }
    }
    if listed(case, "items") {
        let add = |item: &Node| (!builder.words.are_too_many()).then(|| builder.add_item(item));
        Mistakes::gather(case.near("items").items()?.iter().map_while(add))?;
    }
    if listed(case, "reported") {
        case.near("reported").items()?.iter().try_for_each(|row| builder.add_report(row))?;
    }
    Ok(())
}
