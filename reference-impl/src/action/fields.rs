//! The field dictionary (section 3), as rules.

use jiff::Timestamp;
use ra_bench_schemas::cwa::Instant;
use serde_json::Value;

use crate::rules::Rules;

pub type Check = fn(&Value) -> Result<(), String>;

pub const REQUIRED: [&str; 11] = [
    "/schema_version",
    "/action_request_id",
    "/correlation/correlation_id",
    "/correlation/execution_id",
    "/action",
    "/purpose",
    "/resource/type",
    "/resource/id",
    "/data_boundary_ref",
    "/environment",
    "/requested_at",
];
const OPTIONAL: [&str; 3] = [TRACE_ID, SPAN_ID, "/correlation/parent_event_id"];
const AMOUNT: [&str; 2] = ["/amount/value", "/amount/currency"];
const GROUPS: [&str; 3] = ["/correlation", "/resource", "/amount"];
const TRACE_ID: &str = "/correlation/trace_id";
const SPAN_ID: &str = "/correlation/span_id";

#[rustfmt::skip]
pub fn rules() -> Rules<Check> {
    vec![
        ("required", |record| present(record, &REQUIRED)),
        ("amount-is-whole", |record| record.get("amount").map_or(Ok(()), |_| present(record, &AMOUNT))),
        ("known-fields", known_fields),
        ("strings", strings),
        ("not-empty", |record| holds(record, fields(), "not empty", |text| !text.is_empty())),
        ("date-time", |record| holds(record, ["/requested_at"], "an RFC 3339 date-time", is_date_time)),
        ("trace-id", |record| holds(record, [TRACE_ID], "32 hexadecimal digits", |id| is_hex(id, 32))),
        ("span-id", |record| holds(record, [SPAN_ID], "16 hexadecimal digits", |id| is_hex(id, 16))),
        ("ids-not-zero", |record| holds(record, [TRACE_ID, SPAN_ID], "not all zeros", |id| id.contains(|digit| digit != '0'))),
        ("decimal", |record| holds(record, ["/amount/value"], "a decimal", is_decimal)),
        ("currency", |record| holds(record, ["/amount/currency"], "three upper-case letters", is_currency)),
    ]
}

fn fields() -> impl Iterator<Item = &'static str> {
    REQUIRED.into_iter().chain(OPTIONAL).chain(AMOUNT)
}

pub fn present(record: &Value, pointers: &[&str]) -> Result<(), String> {
    match pointers.iter().find(|pointer| record.pointer(pointer).is_none()) {
        Some(pointer) => Err(format!("{pointer} is missing")),
        None => Ok(()),
    }
}

fn strings(record: &Value) -> Result<(), String> {
    match fields().find(|pointer| record.pointer(pointer).is_some_and(|field| !field.is_string())) {
        Some(pointer) => Err(format!("{pointer} must be a string")),
        None => Ok(()),
    }
}

/// A new field takes a new version, so this version has no others.
fn known_fields(record: &Value) -> Result<(), String> {
    for group in [""].into_iter().chain(GROUPS) {
        let members = record.pointer(group).and_then(Value::as_object);
        for key in members.into_iter().flat_map(|members| members.keys()) {
            let pointer = format!("{group}/{key}");
            if key.contains('/') || !fields().chain(GROUPS).any(|known| known == pointer) {
                return Err(format!("{pointer} is not a field of this version"));
            }
        }
    }
    Ok(())
}

/// Whether each of these fields that is a string passes the test.
pub fn holds<'a>(
    record: &Value,
    pointers: impl IntoIterator<Item = &'a str>,
    wanted: &str,
    test: fn(&str) -> bool,
) -> Result<(), String> {
    let text = |pointer: &str| record.pointer(pointer).and_then(Value::as_str);
    match pointers.into_iter().find(|pointer| text(pointer).is_some_and(|text| !test(text))) {
        Some(pointer) => Err(format!("{pointer} must be {wanted}")),
        None => Ok(()),
    }
}

fn is_date_time(text: &str) -> bool {
    const SECONDS_A_DAY: i64 = 24 * 60 * 60;
    let Some((minute, rest)) = text.split_once(":60").filter(|(minute, _)| minute.len() == 16)
    else {
        return Instant::parse(text).is_some();
    };
    // A leap second can only follow the last second of a day in UTC.
    let zone = rest.trim_start_matches(|c: char| c == '.' || c.is_ascii_digit());
    let before = format!("{minute}:59{zone}").parse::<Timestamp>();
    Instant::parse(&format!("{minute}:59{rest}")).is_some()
        && before.is_ok_and(|before| (before.as_second() + 1) % SECONDS_A_DAY == 0)
}

fn is_hex(text: &str, digits: usize) -> bool {
    text.len() == digits && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
}

fn is_decimal(text: &str) -> bool {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text).replacen('.', "", 1);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_currency(text: &str) -> bool {
    text.len() == 3 && text.bytes().all(|byte| byte.is_ascii_uppercase())
}
