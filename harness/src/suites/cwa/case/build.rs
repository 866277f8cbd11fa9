//! Putting a case's snapshot together.

use std::collections::BTreeMap;

use ra_bench_schemas::digest::canonical_digest;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::decisions::Fate;
use super::text::Words;
use crate::util::diagnostics::LoadError;
use crate::util::yaml::Node;

/// Starts the profile ids and policy versions that we make up.
pub const OUR_PREFIX: &str = "ra-bench-";

type Fields = Map<String, Value>;

/// An item's batch, and its position there.
pub type Place = (usize, usize);

/// The shared file that CWA cases start from.
pub struct Base<'a> {
    snapshot: &'a Fields,
    pub items: Vec<Node<'a>>,
    every_item: &'a Fields,
    by_slot: BTreeMap<&'a str, &'a Fields>,
    every_variant: &'a Fields,
}

impl<'a> Base<'a> {
    /// It borrows, since every case reads it.
    pub fn read(file: &Node<'a>) -> Result<Self, LoadError> {
        file.allow_keys(&["snapshot", "items", "every_item", "by_slot", "every_variant"])?;
        let (fields, slots) = (|key| file.required(key)?.mapping(), file.required("by_slot")?);
        let slot = |name: &'a String| Ok((name.as_str(), slots.near(name).mapping()?));
        Ok(Self {
            snapshot: fields("snapshot")?,
            items: file.required("items")?.items()?,
            every_item: fields("every_item")?,
            by_slot: slots.mapping()?.keys().map(slot).collect::<Result<_, LoadError>>()?,
            every_variant: fields("every_variant")?,
        })
    }
}

/// Puts one case's snapshot together.
pub struct Builder<'a> {
    base: &'a Base<'a>,
    pub snapshot: Value,
    /// For each batch, for each of its items.
    pub fates: Vec<Vec<Fate>>,
    /// For each item, in the order added.
    pub places: Vec<Place>,
    pub words: Words,
}

impl<'a> Builder<'a> {
    pub fn new(base: &'a Base<'a>, patch: Option<Node>) -> Result<Self, LoadError> {
        let mut snapshot = Value::from(base.snapshot.clone());
        if let Some(patch) = patch {
            patch.mapping()?;
            json_patch::merge(&mut snapshot, patch.value);
        }
        snapshot["batches"] = json!([]);
        Ok(Self { base, snapshot, fates: Vec::new(), places: Vec::new(), words: Words::default() })
    }

    pub fn add_item(&mut self, node: &Node) -> Result<(), LoadError> {
        let written = node.mapping()?;
        let like: Option<String> = node.optional("like")?;
        let slot = like
            .as_deref()
            .or(written.get("slot").or(self.base.every_item.get("slot")).and_then(Value::as_str));
        let template = slot.and_then(|slot| self.base.by_slot.get(slot).copied());
        let template = template.ok_or_else(|| {
            node.error("for an item in no slot, say with `like` what to start from")
        })?;

        let mut item = Fields::from_iter(written.get("id").map(|id| ("id".into(), id.clone())));
        item.extend(
            [self.base.every_item, template, written]
                .into_iter()
                .flatten()
                .map(|(k, v)| (k.clone(), v.clone())),
        );
        if let Some(like) = like.filter(|_| !written.contains_key("slot")) {
            item.insert("slot".into(), like.into());
        }
        let producer = item.get("from").and_then(Value::as_str).map(String::from);
        let producer =
            producer.ok_or_else(|| node.near("from").error("`from` is a producer's id"))?;
        item.retain(|key, _| !["from", "like", "without", "then"].contains(&key.as_str()));
        let variants = item.get_mut("variants").and_then(Value::as_array_mut).into_iter().flatten();
        for variant in variants.filter_map(Value::as_object_mut) {
            for (key, value) in self.base.every_variant {
                variant.entry(key).or_insert(value.clone());
            }
        }

        let mut item = Value::from(item);
        for field in node.optional::<Vec<String>>("without")?.unwrap_or_default() {
            remove(&mut item, &format!("/{field}"))
                .map_err(|cause| node.near("without").error(cause))?;
        }
        for (field, value) in item.as_object_mut().into_iter().flatten() {
            self.words.write(value).map_err(|cause| node.near(field).error(cause))?;
        }
        let batch = self.batch_of(&producer);
        self.list(batch, "items").push(item);
        self.places.push((batch, self.fates[batch].len()));
        self.fates[batch].push(node.optional("then")?.unwrap_or_default());
        Ok(())
    }

    /// Adds an exclusion that a producer reports.
    pub fn add_report(&mut self, node: &Node) -> Result<(), LoadError> {
        let batch = self.batch_of(&node.required("from")?.decode::<String>()?);
        let mut row = node.mapping()?.clone();
        row.shift_remove("from");
        row.entry("stage").or_insert("producer".into());
        self.list(batch, "excluded").push(row.into());
        Ok(())
    }

    /// Batches come in the order in which the case first names their producers.
    fn batch_of(&mut self, producer: &str) -> usize {
        let listed = self.snapshot["route_policy"]["producers"][producer]["kind"].as_str();
        let new = json!({"producer": {"id": producer, "kind": listed.unwrap_or("retrieval")}, "items": [], "excluded": []});
        let batches = self.snapshot["batches"].as_array_mut().expect("set in `new`");
        batches.iter().position(|batch| batch["producer"]["id"] == producer).unwrap_or_else(|| {
            batches.push(new);
            self.fates.push(Vec::new());
            batches.len() - 1
        })
    }

    fn list(&mut self, batch: usize, name: &str) -> &mut Vec<Value> {
        self.snapshot["batches"][batch][name].as_array_mut().expect("set in `batch_of`")
    }

    /// CWA wants one id to name one profile, and one version one policy, across a corpus.
    pub fn name_profile_and_policy(&mut self, edits: [Option<&Value>; 2]) {
        let content = json!([self.snapshot["profile"], self.snapshot["route_policy"], edits]);
        let name = Value::from(format!("{OUR_PREFIX}{}", &canonical_digest(&content)[..12]));
        let mut fill = |part: &str, field: &str, value: Value| match self.snapshot.get_mut(part) {
            Some(Value::Object(fields)) => fields.entry(field).or_insert(value).clone(),
            _ => value,
        };
        fill("profile", "id", name.clone());
        let version = fill("route_policy", "version", name);
        fill("profile", "route_policy_version", version);
    }

    /// Applies `set` and `remove`, which can say what a merge patch cannot.
    pub fn edit(&mut self, case: &Node) -> Result<(), LoadError> {
        if let Some(set) = case.get("set") {
            for (pointer, value) in set.mapping()? {
                let mut value = value.clone();
                self.words.write(&mut value).map_err(|cause| set.near(pointer).error(cause))?;
                let exists = self.snapshot.pointer(pointer).is_some();
                let operation = json!({"op": if exists { "replace" } else { "add" }, "path": pointer, "value": value});
                apply(&mut self.snapshot, operation)
                    .map_err(|cause| set.near(pointer).error(cause))?;
            }
        }
        for pointer in case.get("remove").map(|list| list.items()).transpose()?.unwrap_or_default()
        {
            remove(&mut self.snapshot, &pointer.decode::<String>()?)
                .map_err(|cause| pointer.error(cause))?;
        }
        Ok(())
    }
}

fn remove(document: &mut Value, pointer: &str) -> Result<(), String> {
    apply(document, json!({"op": "remove", "path": pointer}))
}

fn apply(document: &mut Value, operation: Value) -> Result<(), String> {
    let nowhere = || format!("there is no place {} to edit", operation["path"]);
    let parsed = json_patch::PatchOperation::deserialize(&operation).map_err(|_| nowhere())?;
    json_patch::patch(document, &[parsed]).map_err(|_| nowhere())
}
