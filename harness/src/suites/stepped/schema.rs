//! The schemas of what `steps` and `patched` read, made from those of the types behind them.

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::{Value, json};

use crate::model::Keys;

/// A key that a step may have beside its action: its name, its type's schema and its description.
pub struct Beside(&'static str, fn(&mut SchemaGenerator) -> Schema, &'static str);

impl Beside {
    pub const fn of<T: JsonSchema>(name: &'static str, description: &'static str) -> Self {
        Self(name, SchemaGenerator::subschema_for::<T>, description)
    }
}

/// A list of steps, each with one of `Kind`'s variants and any of `beside`.
/// `patches` are the arguments of the actions whose type does not tell them.
pub fn steps_schema<Kind: JsonSchema>(
    generator: &mut SchemaGenerator,
    beside: &[Beside],
    patches: &[(&str, Value)],
) -> Value {
    let (mut keys, mut kinds) = (Keys::new(), Vec::new());
    let kinds_schema = Value::from(Kind::json_schema(generator));
    for variant in kinds_schema["oneOf"].as_array().into_iter().flatten() {
        for (verb, typed) in variant["properties"].as_object().into_iter().flatten() {
            let patch = patches.iter().find(|(name, _)| name == verb);
            let arguments = patch.map_or(typed, |(_, patch)| patch);
            let changes = optional(arguments, generator, false);
            let written = or_null(arguments.clone());
            keys.insert(verb.clone(), described(written, &variant["description"]));
            let control = json!({"anyOf": [{"enum": ["omit", "only"]}, changes]});
            kinds.push(
                json!({"required": [verb], "properties": {"control": described(control, CONTROL)}}),
            );
        }
    }
    for &Beside(name, schema, description) in beside {
        keys.insert(name.into(), described(schema(generator).into(), description));
    }
    keys.insert("control".into(), json!({"description": CONTROL}));
    json!({
        "description": "What happens, in order. Each step has one action.",
        "type": "array",
        "items": {"type": "object", "properties": keys, "additionalProperties": false, "anyOf": kinds},
    })
}

const CONTROL: &str =
    "How the control run differs: `omit`, `only`, or the arguments to replace (null removes one).";

/// A JSON merge patch for a `T`.
pub fn patch_schema<T: JsonSchema>(generator: &mut SchemaGenerator) -> Value {
    let whole = T::json_schema(generator).into();
    optional(&whole, generator, true)
}

pub fn described(mut schema: Value, description: impl serde::Serialize) -> Value {
    schema["description"] = json!(description);
    schema
}

/// The same mapping, in which any key may be left out or null; if `is_deep`, at every depth.
fn optional(schema: &Value, generator: &SchemaGenerator, is_deep: bool) -> Value {
    let name = schema["$ref"].as_str().and_then(|path| path.rsplit('/').next());
    let mut schema = name.map_or(schema, |name| &generator.definitions()[name]).clone();
    let Some(keywords) = schema.as_object_mut() else { return schema };
    let loosen = |entry: &mut Value| {
        let inner = or_null(if is_deep { optional(entry, generator, true) } else { entry.clone() });
        *entry = match entry.get("description") {
            Some(description) => described(inner, description),
            None => inner,
        };
    };
    keywords
        .retain(|keyword, _| !["required", "minProperties", "maxProperties"].contains(&&**keyword));
    for (keyword, value) in keywords {
        match (keyword.as_str(), value) {
            ("properties", Value::Object(entries)) => entries.values_mut().for_each(loosen),
            ("additionalProperties", entry @ Value::Object(_)) => loosen(entry),
            ("anyOf", Value::Array(alternatives)) => {
                alternatives.iter_mut().for_each(|own| *own = optional(own, generator, is_deep));
            }
            _ => {}
        }
    }
    schema
}

fn or_null(mut schema: Value) -> Value {
    let nothing = json!({"type": "null"});
    match (&schema["type"], &schema["anyOf"]) {
        (Value::Array(types), _) if types.contains(&nothing["type"]) => {}
        (_, Value::Array(alternatives)) if alternatives.contains(&nothing) => {}
        (Value::String(only), _) if schema.get("enum").is_none() => {
            schema["type"] = json!([only, "null"])
        }
        _ => return json!({"anyOf": [schema, nothing]}),
    }
    schema
}

/// The fields of a struct.
pub fn keys_of<T: JsonSchema>(generator: &mut SchemaGenerator) -> Keys {
    let schema = T::json_schema(generator);
    schema.get("properties").and_then(Value::as_object).cloned().unwrap_or_default()
}
