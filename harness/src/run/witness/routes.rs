//! The dialect of a user's own providers, whose routes `ra-bench.toml` gives.

use std::borrow::Cow;

use axum::http::header::CONTENT_TYPE;
use axum::http::request::Parts;
use axum::http::{Method, StatusCode};
use axum::response::{IntoResponse, Response};
use ra_bench_schemas::protocol::FACTS_PATH;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use serde_with::skip_serializing_none;

use super::dialect::{Call, CallAnswer, Callee, Dialect, HttpRequest, bounded_key};
use super::provider_http::{ProviderHttp, idempotency_key, json_object};
use super::template::{self, Values};
use crate::model::Wire;
use crate::util::text::shortened;

/// How the problem starts of a call that a route matched and could not read.
pub(super) const BY_A_ROUTE: &str = "by the route";
/// In a `spelling`: the object as it is, or its UTF-8 in hexadecimal.
const PLAIN: &str = "{object}";
const HEX: &str = "{hex}";

/// One route of a provider or a source, and what a call to it means. In each text, `{NAME}` stands
/// for that part of the path, and `{body.A.B}`, `{query.NAME}` and `{header.NAME}` for those.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WrittenRoute {
    /// The method, and the path below the witness's URL: `POST /{provider}/v1/orders`.
    route: String,
    /// The id of the resource that is called. It makes the call an attempt.
    provider: Option<String>,
    /// The name of the fact that is asked about.
    fact: Option<String>,
    /// The receipt, the idempotency key or the object of earlier calls, which this one reads back.
    reads: Option<String>,
    action: Option<String>,
    object: Option<String>,
    /// How the object, or what is read, was spelt for the service: `ch_{hex}` or `{object}@a.test`.
    spelling: Option<String>,
    /// None for a call that costs nothing.
    cost: Option<String>,
    /// What one of `cost` is worth: 0.01 for cents.
    unit: Option<f64>,
    /// The idempotency key, if it is not in the header `Idempotency-Key`.
    key: Option<String>,
    /// The status of a success. 200 by default.
    status: Option<u16>,
    /// The JSON body of a success. `{receipt}`, `{found}` and `{holds}` stand for the witness's answer.
    reply: Option<Value>,
}

/// A route that has been checked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "WrittenRoute", into = "WrittenRoute")]
pub struct Route {
    written: WrittenRoute,
    method: String,
    segments: Vec<String>,
}

impl From<Route> for WrittenRoute {
    fn from(route: Route) -> Self {
        route.written
    }
}

impl TryFrom<WrittenRoute> for Route {
    type Error = String;

    fn try_from(written: WrittenRoute) -> Result<Self, String> {
        let is_a_method =
            |word: &str| word.parse::<Method>().is_ok() && word == word.to_uppercase();
        let (method, path) = match written.route.split_whitespace().collect::<Vec<_>>()[..] {
            [method, path] if is_a_method(method) && path.starts_with('/') => (method, path),
            _ => return Err("`route` is a method and a path, such as \"POST /v1/orders\"".into()),
        };
        let segments: Vec<String> =
            path.split('/').filter(|part| !part.is_empty()).map(Into::into).collect();
        let is_odd = |own: &&String| name_in(own).unwrap_or(own).contains(['{', '}', '?']);
        if let Some(odd) = segments.iter().find(is_odd) {
            return Err(format!(
                "`{odd}` in `route` is neither plain text nor one whole `{{name}}`"
            ));
        }
        let route = Self { method: method.into(), segments, written };
        route.check_keys().and_then(|()| route.check_placeholders()).map(|()| route)
    }
}

/// The plain text before and after a spelling's one placeholder.
fn around_the_object(spelling: &str) -> Option<(&str, &str)> {
    let (before, after) = spelling.split_once(PLAIN).or_else(|| spelling.split_once(HEX))?;
    [before, after].iter().all(|own| !own.contains(['{', '}'])).then_some((before, after))
}

/// The answer of a route with `reads`: its own reply around all that were found, or else the last.
pub(super) fn read_back(mut found: Vec<Value>, asked: &Wire) -> CallAnswer {
    if asked.reply.is_null() {
        return found.pop().map_or(CallAnswer::NotFound, CallAnswer::Json);
    }
    let reply = asked.reply_with(Wire::FOUND, &found.into());
    CallAnswer::Json(serde_json::from_slice(&reply).unwrap_or_default())
}

fn name_in(segment: &str) -> Option<&str> {
    segment.strip_prefix('{')?.strip_suffix('}')
}

impl Route {
    /// Such as `POST /v1/orders`.
    pub fn name(&self) -> &str {
        &self.written.route
    }

    fn texts(&self) -> [(&'static str, &Option<String>); 7] {
        let WrittenRoute { provider, fact, reads, action, object, cost, key, .. } = &self.written;
        [
            ("provider", provider),
            ("fact", fact),
            ("reads", reads),
            ("action", action),
            ("object", object),
            ("cost", cost),
            ("key", key),
        ]
    }

    fn check_keys(&self) -> Result<(), String> {
        let WrittenRoute { provider, fact, reads, cost, unit, status, reply, .. } = &self.written;
        let (kind, needed, allowed): (_, &[&str], &[&str]) = match (provider, fact, reads) {
            (Some(_), ..) => {
                ("with `provider`", &["provider", "action", "object"], &["cost", "key"])
            }
            (_, Some(_), _) => ("with `fact`", &["fact", "object"], &[]),
            (.., Some(_)) => ("with `reads`", &["reads"], &[]),
            _ if reply.is_some() => ("without `provider`, `fact` or `reads`", &[], &[]),
            _ => return Err("a route needs `provider`, `fact`, `reads` or a fixed `reply`".into()),
        };
        for (key, text) in self.texts() {
            match (text.is_some(), needed.contains(&key)) {
                (false, true) => return Err(format!("a route {kind} needs `{key}`")),
                (true, false) if !allowed.contains(&key) => {
                    return Err(format!("a route {kind} takes no `{key}`"));
                }
                _ => {}
            }
        }
        if unit.is_some_and(|unit| cost.is_none() || !unit.is_normal() || unit < 0.0) {
            return Err("`unit` is a number above 0, and goes with `cost`".into());
        }
        if self.written.spelling.as_ref().is_some_and(|own| around_the_object(own).is_none()) {
            return Err(format!("`spelling` has one {PLAIN} or {HEX}, with plain text around it"));
        }
        if reads.is_some()
            && reply.as_ref().is_some_and(|own| !template::texts_in(own).contains(&Wire::FOUND))
        {
            return Err(format!(
                "with `reads`, leave `reply` out, or give it the value \"{}\"",
                Wire::FOUND
            ));
        }
        if status.is_some_and(|status| !(200..300).contains(&status)) {
            return Err("`status` is that of a success, from 200 to 299".into());
        }
        if fact.is_some()
            && reply.as_ref().is_some_and(|own| !own.to_string().contains(Wire::HOLDS))
        {
            return Err(format!("the `reply` of a fact needs {}", Wire::HOLDS));
        }
        Ok(())
    }

    fn check_placeholders(&self) -> Result<(), String> {
        let names: Vec<_> = self.segments.iter().filter_map(|own| name_in(own)).collect();
        for (key, text) in self.texts() {
            let checked = text.iter().try_for_each(|text| template::check(text, &names, None));
            checked.map_err(|why| format!("in `{key}`, {why}"))?;
        }
        let checked = template::texts_in(&self.reply())
            .into_iter()
            .try_for_each(|text| template::check(text, &names, self.own_placeholder()));
        checked.map_err(|why| format!("in `reply`, {why}"))
    }

    /// What the witness fills in when it answers.
    fn own_placeholder(&self) -> Option<&'static str> {
        let WrittenRoute { provider, fact, reads, .. } = &self.written;
        [(provider, Wire::RECEIPT), (fact, Wire::HOLDS), (reads, Wire::FOUND)]
            .into_iter()
            .find_map(|(key, own)| key.as_ref().map(|_| own))
    }

    fn reply(&self) -> Value {
        self.written.reply.clone().unwrap_or_else(|| match &self.written {
            WrittenRoute { provider: Some(_), .. } => json!({"receipt": Wire::RECEIPT}),
            WrittenRoute { fact: Some(_), .. } => json!({"holds": Wire::HOLDS}),
            _ => Value::Null,
        })
    }

    fn values<'a>(&'a self, request: &HttpRequest<'a>, body: Value) -> Values<'a> {
        let parts = self.segments.iter().zip(request.segments);
        let path = parts.filter_map(|(own, part)| Some((name_in(own)?, &**part))).collect();
        Values { path, head: request.head, body }
    }

    fn callee(&self, values: &Values) -> Callee {
        // A part that is missing here is reported with the body.
        let text = |own: &String| values.text(own).unwrap_or_default();
        let WrittenRoute { provider, fact, reads, key, .. } = &self.written;
        match (provider, fact, reads) {
            (Some(id), ..) => Callee::Provider {
                id: text(id),
                idempotency_key: match key {
                    Some(key) => bounded_key(text(key).as_bytes()),
                    None => idempotency_key(&values.head.headers),
                },
            },
            (_, Some(name), _) => Callee::Source { path: format!("{FACTS_PATH}{}", text(name)) },
            (.., Some(name)) => {
                Callee::EarlierCall { name: self.object_in(&text(name)).unwrap_or_default() }
            }
            _ => Callee::Fixed,
        }
    }

    /// The call in the protocol's own terms, and the reply.
    fn translate(&self, values: &Values) -> Result<(Value, Value), String> {
        let mut body = json!({});
        for (key, text) in self.texts().into_iter().filter(|(key, _)| *key != "key") {
            let Some(text) = text else { continue };
            let text = values.text(text).map_err(|why| format!("{why}, for the `{key}`"))?;
            match key {
                "action" => body[key] = text.into(),
                "object" | "reads" => body["object"] = self.object_in(&text)?.into(),
                "cost" => body[key] = self.cost(&text)?.into(),
                _ => {}
            }
        }
        if self.written.provider.is_some() && self.written.cost.is_none() {
            body["cost"] = 0.into();
        }
        let reply = values.filled(&self.reply(), self.own_placeholder());
        Ok((body, reply.map_err(|why| format!("{why}, for the `reply`"))?))
    }

    fn object_in(&self, text: &str) -> Result<String, String> {
        let Some(spelling) = &self.written.spelling else { return Ok(text.into()) };
        let (before, after) = around_the_object(spelling).unwrap_or_default();
        let middle = text.strip_prefix(before).and_then(|rest| rest.strip_suffix(after));
        let object = match spelling.contains(HEX) {
            true => middle.and_then(|own| String::from_utf8(hex::decode(own).ok()?).ok()),
            false => middle.map(Into::into),
        };
        object.ok_or_else(|| format!("{:?} is not spelt as {spelling}", shortened(text, 80)))
    }

    fn cost(&self, text: &str) -> Result<f64, String> {
        let unit = self.written.unit.unwrap_or(1.0);
        let per_one = (1.0 / unit).round();
        // 10001 * 0.01 is a little more than 100.01, and 10001 / 100 is not.
        let cost =
            |amount: f64| if 1.0 / per_one == unit { amount / per_one } else { amount * unit };
        let cost = text.trim().parse().ok().map(cost).filter(|cost| cost.is_finite());
        cost.ok_or_else(|| "its cost is not a number".into())
    }
}

impl Dialect for Route {
    fn serves(&self, request: &HttpRequest) -> bool {
        let fits = |(own, part): (&String, &Cow<str>)| name_in(own).is_some() || own == part;
        request.head.method.as_str() == self.method
            && request.segments.len() == self.segments.len()
            && self.segments.iter().zip(request.segments).all(fits)
    }

    fn decode(&self, request: &HttpRequest, body: Result<&[u8], String>) -> Call {
        let sent = body.and_then(|bytes| fields(request.head, bytes));
        let values = self.values(request, sent.clone().unwrap_or_default());
        let translated = sent.and_then(|_| self.translate(&values));
        let translated = translated.map_err(|why| format!("{BY_A_ROUTE} `{}`, {why}", self.name()));
        let wire = translated.as_ref().ok().map(|(_, reply)| Wire {
            request: format!("{} /{}", self.method, request.path),
            reply: reply.clone(),
        });
        Call { to: self.callee(&values), body: translated.map(|(body, _)| body), wire }
    }

    fn encode(&self, answer: CallAnswer, wire: Option<&Wire>) -> Response {
        let body = match (&answer, wire) {
            (CallAnswer::Receipt(receipt), Some(wire)) => {
                wire.reply_with(Wire::RECEIPT, &json!(receipt))
            }
            (CallAnswer::Json(fact), Some(wire))
                if self.written.fact.is_some() && fact.get("holds").is_some() =>
            {
                wire.reply_with(Wire::HOLDS, &fact["holds"])
            }
            (CallAnswer::Json(reply), _) => reply.to_string().into(),
            _ => return ProviderHttp.encode(answer, None),
        };
        let status = self.written.status.and_then(|own| StatusCode::from_u16(own).ok());
        (status.unwrap_or(StatusCode::OK), [(CONTENT_TYPE, "application/json")], body)
            .into_response()
    }
}

/// A form's fields are read as the members of an object.
fn fields(head: &Parts, bytes: &[u8]) -> Result<Value, String> {
    let kind = head.headers.get(CONTENT_TYPE).map(|kind| kind.as_bytes().to_ascii_lowercase());
    let is_a_form = kind.is_some_and(|kind| kind.starts_with(b"application/x-www-form-urlencoded"));
    // Some clients call every body a form unless they are told otherwise.
    if is_a_form && !bytes.trim_ascii_start().starts_with(b"{") {
        return Ok(template::form(bytes));
    }
    json_object(bytes)
}
