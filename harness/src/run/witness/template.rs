//! Texts with `{placeholders}` for the parts of an HTTP request.

use std::collections::HashMap;

use axum::http::request::Parts;
use serde_json::{Map, Number, Value};

use crate::util::text::{joined, plain_text, shortened};

const PLACES: [&str; 3] = ["body", "query", "header"];

/// Before any name: its value as a JSON number, for a form's field.
const AS_A_NUMBER: &str = "number:";

/// Each stretch of plain text, with the placeholder that follows it, braces included.
fn pieces(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split_inclusive('}').map(|piece| match piece.rfind('{').filter(|_| piece.ends_with('}')) {
        Some(start) => piece.split_at(start),
        None => (piece, ""),
    })
}

fn name_of(placeholder: &str) -> &str {
    placeholder.trim_matches(['{', '}']).trim_start_matches(AS_A_NUMBER)
}

/// `names` are those of the path. `own` is a placeholder that is filled in later.
pub fn check(text: &str, names: &[&str], own: Option<&str>) -> Result<(), String> {
    for (plain, placeholder) in pieces(text) {
        let name = name_of(placeholder);
        let is_known = names.contains(&name)
            || own == Some(placeholder)
            || name.split_once('.').is_some_and(|(place, _)| PLACES.contains(&place));
        if plain.contains(['{', '}']) {
            return Err("a brace has no partner".into());
        }
        if !placeholder.is_empty() && !is_known {
            let named = names.iter().map(|name| format!("{{{name}}}")).chain(own.map(Into::into));
            let known = named.chain(PLACES.map(|place| format!("{{{place}.NAME}}")));
            return Err(format!("{placeholder} is none of {}", joined(known, ", ")));
        }
    }
    Ok(())
}

pub fn texts_in(value: &Value) -> Vec<&str> {
    match value {
        Value::String(text) => vec![text],
        Value::Array(items) => items.iter().flat_map(texts_in).collect(),
        Value::Object(entries) => entries.values().flat_map(texts_in).collect(),
        _ => Vec::new(),
    }
}

/// A field that comes twice becomes a list, so that neither value is taken for the only one.
pub fn form(bytes: &[u8]) -> Value {
    let mut fields = Map::new();
    for (name, value) in form_urlencoded::parse(bytes) {
        let mut value = Value::from(value);
        if let Some(earlier) = fields.get_mut(&*name) {
            value = match earlier.take() {
                Value::Array(all) => all.into_iter().chain([value]).collect(),
                one => [one, value].into(),
            };
        }
        fields.insert(name.into(), value);
    }
    fields.into()
}

/// What the placeholders stand for in one request.
pub struct Values<'a> {
    pub path: HashMap<&'a str, &'a str>,
    pub head: &'a Parts,
    pub body: Value,
}

impl Values<'_> {
    fn of(&self, placeholder: &str) -> Result<Value, String> {
        let name = name_of(placeholder);
        let found = match name.split_once('.').filter(|_| !self.path.contains_key(name)) {
            Some(("body", field)) => (self.body.get(field))
                .or_else(|| self.body.pointer(&format!("/{}", field.replace('.', "/"))))
                .cloned(),
            Some(("query", field)) => {
                form(self.head.uri.query().unwrap_or_default().as_bytes()).get(field).cloned()
            }
            Some((_, header)) => self
                .head
                .headers
                .get(header)
                .map(|own| String::from_utf8_lossy(own.as_bytes()).into()),
            None => self.path.get(name).map(|part| (*part).into()),
        };
        let found = found
            .filter(|value| !value.is_null())
            .ok_or_else(|| format!("it has no {placeholder}"))?;
        if !placeholder[1..].starts_with(AS_A_NUMBER) {
            return Ok(found);
        }
        let number = plain_text(&found).parse::<Number>();
        number.map(Into::into).map_err(|_| format!("{placeholder} is not a number"))
    }

    pub fn text(&self, template: &str) -> Result<String, String> {
        self.text_but_for(template, None)
    }

    fn text_but_for(&self, template: &str, own: Option<&str>) -> Result<String, String> {
        let fill = |(plain, placeholder): (&str, &str)| match placeholder {
            _ if placeholder.is_empty() || own == Some(placeholder) => {
                Ok([plain, placeholder].concat())
            }
            _ => match self.of(placeholder)? {
                many @ (Value::Array(_) | Value::Object(_)) => Err(format!(
                    "{placeholder} is {}, not one value",
                    shortened(&many.to_string(), 80)
                )),
                one => Ok(format!("{plain}{}", plain_text(&one))),
            },
        };
        pieces(template).map(fill).collect()
    }

    /// A placeholder that stands alone keeps the type of its value. `own` is left as it is.
    pub fn filled(&self, template: &Value, own: Option<&str>) -> Result<Value, String> {
        match template {
            Value::String(text) => match pieces(text).collect::<Vec<_>>()[..] {
                [("", alone)] if own != Some(alone) => self.of(alone),
                _ => self.text_but_for(text, own).map(Into::into),
            },
            Value::Array(items) => items.iter().map(|item| self.filled(item, own)).collect(),
            Value::Object(entries) => {
                entries.iter().map(|(key, value)| Ok((key, self.filled(value, own)?))).collect()
            }
            other => Ok(other.clone()),
        }
    }
}
