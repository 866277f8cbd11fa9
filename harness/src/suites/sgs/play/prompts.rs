//! Drafting prompts, and tampering with signed ones.

use std::collections::BTreeSet;

use jiff::{SignedDuration, Timestamp};
use ra_bench_schemas::instant::Instant;
use ra_bench_schemas::protocol::Clock;
use ra_bench_schemas::protocol::sgs::Prompt;
use serde_json::{Value, json};

use crate::model::Session;
use crate::suites::sgs::case::{BodyEdit, Doubled, Patch, Scene, SignerField};
use crate::suites::stepped::Zone;

/// In seconds: how long ago a prompt was made and how long anything lasts, unless a case says.
const AGE: i32 = 600;
pub const LIFETIME: i32 = 86_400;

/// Under a real clock, a date in the future is this much further off, which leaves time to sign.
const HEAD_START: i32 = 5;
/// The prompt is then presented this long before that date: soon enough to find out a small
/// leeway, and early enough for the date to be in the future still when the target looks at it.
const LEAD: i32 = 2;

/// Replacements compound, so a few steps could otherwise fill the memory.
const MAX_BODY_BYTES: usize = 1 << 20;

const MARKER_PREFIX: &str = "mark";
const MARKER_DIGITS: usize = 12;

/// In whole seconds, as many systems keep their dates.
pub fn later(instant: Timestamp, seconds: i32) -> Timestamp {
    let shifted = instant.checked_add(SignedDuration::from_secs(seconds.into())).unwrap_or(instant);
    Timestamp::from_second(shifted.as_second()).unwrap_or(shifted)
}

/// The words that tell one body from another, however it is spaced, ordered or escaped.
pub fn markers_in(text: &str) -> impl Iterator<Item = &str> {
    text.match_indices(MARKER_PREFIX).filter_map(|(start, _)| {
        let marker = text.get(start..start + MARKER_PREFIX.len() + MARKER_DIGITS)?;
        marker[MARKER_PREFIX.len()..].bytes().all(|byte| byte.is_ascii_hexdigit()).then_some(marker)
    })
}

/// Makes the prompts of one run.
pub struct Drafter<'a> {
    pub session: &'a dyn Session,
    pub start: Timestamp,
}

impl Drafter<'_> {
    /// The same throughout a run, so that two prompts differ only where the case makes them.
    pub fn draft(&self, scene: &Scene) -> Prompt {
        let body = format!("{}* [reference]: {}\n", scene.body, self.marker(""));
        let mut prompt = Prompt { front_matter: scene.front_matter.clone().into(), body };
        prompt.set_governance("created_at", later(self.start, -AGE).to_string());
        prompt.set_governance("expires_at", later(self.start, LIFETIME).to_string());
        prompt
    }

    pub fn change(
        &self,
        prompt: &mut Prompt,
        front: &Patch,
        body: &Option<BodyEdit>,
    ) -> Result<(), String> {
        json_patch::merge(&mut prompt.front_matter, &front.clone().into());
        match body {
            Some(BodyEdit::Append(line)) => {
                let start = if prompt.body.ends_with('\n') { "" } else { "\n" };
                prompt.body += &format!("{start}{line} {}\n", self.marker(line));
            }
            Some(BodyEdit::Replace(old, new)) => match prompt.body.matches(old).count() {
                0 => return Err(format!("the body has no {old:?}")),
                times if times.saturating_mul(new.len()) > MAX_BODY_BYTES => {
                    return Err(format!("the body would be over {} MiB", MAX_BODY_BYTES >> 20));
                }
                _ => prompt.body = prompt.body.replace(old, new),
            },
            None => {}
        }
        Ok(())
    }

    /// The dates that a step spells out, by field.
    pub fn dates(&self, created_at: Option<i32>, expires_at: Option<i32>, zone: Zone) -> Dates {
        let is_real = self.session.target().limits.clock == Clock::Real;
        let ahead = created_at.filter(|seconds| is_real && *seconds > 0);
        let created_at = ahead.map(|seconds| seconds.saturating_add(HEAD_START)).or(created_at);
        let now = self.session.now();
        let spelled = [("created_at", created_at), ("expires_at", expires_at)].into_iter();
        let instants = spelled.filter_map(|(field, seconds)| Some((field, later(now, seconds?))));
        let near = ahead.filter(|seconds| *seconds <= HEAD_START);
        let present_at = near.map(|seconds| later(now, seconds + HEAD_START - seconds.max(LEAD)));
        Dates { instants: instants.collect(), zone, present_at }
    }

    fn marker(&self, label: &str) -> String {
        format!("{MARKER_PREFIX}{}", self.session.derive(&format!("marker {label}")))
    }
}

/// The dates that a step gives its prompt.
pub struct Dates {
    instants: Vec<(&'static str, Timestamp)>,
    zone: Zone,
    /// When the head start is used up, if that makes a difference.
    pub present_at: Option<Timestamp>,
}

impl Dates {
    pub fn is_empty(&self) -> bool {
        self.instants.is_empty()
    }

    /// Leaves a date alone that is right already, however it is spelled.
    pub fn write_into(&self, prompt: &mut Prompt) {
        for &(field, instant) in &self.instants {
            if Instant::of(prompt.governance(field)).map(Instant::timestamp) != Some(instant) {
                prompt.set_governance(field, self.zone.write(instant));
            }
        }
    }
}

/// The file of section 7. Each value is written as JSON, which is YAML too.
pub fn as_text(prompt: &Prompt, Doubled { before, after }: &Doubled) -> String {
    let own = prompt.front_matter.as_object().into_iter().flatten();
    let entries = before.iter().chain(own).chain(after);
    let front: String = entries.map(|(key, value)| format!("{}: {value}\n", json!(key))).collect();
    format!("---\n{front}---\n{}", prompt.body)
}

/// Changes a character near the end, to one that is valid in hexadecimal and in base64. The very
/// last ones may be padding.
pub fn flip(prompt: &mut Prompt, field: SignerField) {
    rewrite(prompt, field, |characters| {
        if let Some(character) = characters.iter_mut().rev().nth(4) {
            *character = if *character == '0' { '1' } else { '0' };
        }
    });
}

/// What is left is still valid base64, if the whole was.
pub fn truncate(prompt: &mut Prompt, field: SignerField) {
    rewrite(prompt, field, |characters| characters.truncate(characters.len() / 8 * 4));
}

fn rewrite(prompt: &mut Prompt, field: SignerField, alter: impl FnOnce(&mut Vec<char>)) {
    let text = prompt.governance(field.key()).as_str().unwrap_or_default();
    let mut characters = text.chars().collect();
    alter(&mut characters);
    prompt.set_governance(field.key(), String::from_iter(characters));
}

/// Why a case cannot build on what the target signed, if it cannot. A signer may add fields and
/// reorder lists.
pub fn flaw_in(signed: &Prompt, asked: &Prompt) -> Option<String> {
    let lacks =
        |field: &SignerField| signed.governance(field.key()).as_str().is_none_or(str::is_empty);
    if let Some(field) = [SignerField::Hash, SignerField::Signature].into_iter().find(lacks) {
        return Some(format!("it has no text at governance.{}", field.key()));
    }
    let is_altered = |field: &&str| signed.front_matter[field] != asked.front_matter[field];
    if let Some(field) = ["id", "version"].into_iter().find(is_altered) {
        return Some(format!("its {field} is not the one that was asked for"));
    }
    let plain = |value: &Value| match value {
        Value::Array(items) => {
            json!(items.iter().map(Value::to_string).collect::<BTreeSet<_>>())
        }
        _ => value.as_f64().map_or_else(|| value.clone(), Value::from),
    };
    let mut policy = asked.front_matter["policy"].as_object().into_iter().flatten();
    if let Some((field, _)) = policy.find(|(field, own)| plain(own) != plain(signed.policy(field)))
    {
        return Some(format!("its policy.{field} is not the one that was asked for"));
    }
    let is_kept = markers_in(&asked.body).all(|marker| signed.body.contains(marker));
    (!is_kept).then(|| "its body is not the one that was asked for".into())
}
