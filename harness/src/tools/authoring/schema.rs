//! The JSON Schema for case files: the header, each suite's own keys, and `$column` anywhere.

use schemars::Schema;
use schemars::generate::SchemaSettings;
use schemars::transform::{RecursiveTransform, transform_subschemas};
use serde_json::{Map, Value, json};

use crate::corpus::Header;
use crate::model::Suite;
use crate::model::tables::FOR_EACH;
use crate::suites;
use crate::suites::stepped::schema::keys_of;

const COLUMN: &str = r"^\$";

pub fn case_schema() -> Value {
    let by_suite = suites::ALL.iter().map(|suite| (suite.name.to_owned(), for_suite(suite)));
    let any = suites::ALL.iter().map(|suite| json!({"$ref": format!("#/$defs/{}", suite.name)}));
    json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "ra-bench case",
        "anyOf": any.collect::<Value>(),
        "$defs": by_suite.collect::<Map<_, _>>(),
    })
}

fn for_suite(suite: &Suite) -> Value {
    // Each suite has definitions of its own, since their types share names.
    let path = format!("/$defs/{}/$defs", suite.name);
    let settings = SchemaSettings::draft2020_12().with(|own| own.definitions_path = path.into());
    let generator = &mut settings.into_generator();
    let mut keys = keys_of::<Header>(generator);
    let tables = ["variations", FOR_EACH].map(|key| (key, keys.shift_remove(key)));
    keys.extend((suite.case_format.schema)(generator));

    let mut schema = schemars::json_schema!({
        "title": format!("A case for {}", suite.title),
        "type": "object",
        "required": ["title", "requirements"],
        "properties": keys,
        "additionalProperties": false,
        "$defs": generator.take_definitions(true),
    });
    transform_subschemas(&mut RecursiveTransform(describe_variant), &mut schema);
    transform_subschemas(&mut admit_columns, &mut schema);
    let mut schema = Value::from(schema);
    for (key, table) in tables {
        schema["properties"][key] = table.into();
    }
    // Its keys and steps take their shape from the tables, which only `case lint` reads.
    let from_tables = json!({"type": "object", "required": ["title", "requirements", FOR_EACH]});
    let alternatives = json!({"if": from_tables, "else": {"properties": schema["properties"]}});
    let keys = schema["properties"].as_object_mut().into_iter().flat_map(Map::values_mut);
    keys.for_each(|key| *key = json!({"description": key["description"].as_str().unwrap_or("")}));
    json_patch::merge(&mut schema, &alternatives);
    schema
}

/// An enum's variant is a mapping with one key, and editors show what is said of the key.
fn describe_variant(schema: &mut Schema) {
    let Some(description) = schema.get("description").cloned() else { return };
    let keys = schema.get_mut("properties").and_then(Value::as_object_mut);
    for key in keys.filter(|keys| keys.len() == 1).into_iter().flat_map(Map::values_mut) {
        if let Ok(key) = <&mut Schema>::try_from(key) {
            key.ensure_object().entry("description").or_insert(description.clone());
        }
    }
}

/// Lets `$column` stand for this value, and for any within it.
fn admit_columns(schema: &mut Schema) {
    transform_subschemas(&mut admit_columns, schema);
    let Some(keywords) = schema.as_object_mut() else { return };
    // A type's default says nothing where a key that is left out is filled in later.
    keywords.shift_remove("default");
    keywords.shift_remove("format");
    // A column meets every alternative at once.
    if let Some(alternatives) = keywords.shift_remove("oneOf") {
        keywords.insert("anyOf".into(), alternatives);
    }
    if keywords.contains_key("enum") || keywords.contains_key("const") {
        let description = keywords.get("description").cloned();
        let column = json!({"type": "string", "pattern": COLUMN});
        let words = std::mem::take(keywords);
        keywords.extend(description.map(|text| ("description".into(), text)));
        keywords.insert("anyOf".into(), json!([words, column]));
        return;
    }
    let Some(written) = keywords.get_mut("type") else { return };
    let mut types = written.as_array().cloned().unwrap_or_else(|| vec![written.clone()]);
    if !types.contains(&json!("string")) {
        types.push("string".into());
        *written = types.into();
        keywords.insert("pattern".into(), COLUMN.into());
    }
}
