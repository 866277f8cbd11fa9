//! A bundled JSON Schema, whose definitions are compiled when they are first used.

use std::collections::HashMap;
use std::sync::OnceLock;

use jsonschema::error::ValidationErrorKind;
use jsonschema::{ValidationError, Validator};
use ra_bench_schemas::cwa::{Instant, is_blank};
use serde_json::{Value, json};

/// The `$defs` of one schema.
pub struct Definitions {
    pub schema: Value,
    validators: HashMap<String, OnceLock<Validator>>,
}

impl Definitions {
    pub fn new(text: &str) -> Self {
        let schema: Value = serde_json::from_str(text).expect("a bundled schema is JSON");
        let names = schema["$defs"].as_object().into_iter().flat_map(|all| all.keys());
        Self { validators: names.map(|name| (name.clone(), OnceLock::new())).collect(), schema }
    }

    pub fn validator(&self, name: &str) -> &Validator {
        self.validators[name].get_or_init(|| {
            (jsonschema::draft202012::options().should_validate_formats(true))
                .with_format("not-blank", |text: &str| !is_blank(text))
                .with_format("cwa-timestamp", |text: &str| Instant::parse(text).is_some())
                .build(&json!({"$ref": format!("#/$defs/{name}"), "$defs": self.schema["$defs"]}))
                .expect("a bundled schema is valid")
        })
    }
}

/// The key that an object lacks, if that is the error.
pub fn missing_key<'a>(error: &'a ValidationError) -> Option<&'a str> {
    match error.kind() {
        ValidationErrorKind::Required { property } => property.as_str(),
        _ => None,
    }
}
