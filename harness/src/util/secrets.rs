//! Credentials that the run knows of, and keeping them out of everything that it writes.

use serde_json::Value;

const REDACTED: &str = "[redacted]";

/// Anything shorter would turn up in ordinary words.
const SHORTEST_IN_PROSE: usize = 4;
/// Data is judged, so only what cannot be there by chance is taken out of it.
const SHORTEST_IN_DATA: usize = 16;
/// A variable that only looks secret by its name may hold a switch, such as `true`.
const SHORTEST_GUESS: usize = 8;

/// The credentials that a run knows of.
#[derive(Clone, Default)]
pub struct Secrets(Vec<Secret>);

#[derive(Clone)]
struct Secret {
    value: String,
    stand_in: String,
    /// Only its variable's name suggests that it is one, so judged data is never changed for it.
    is_a_guess: bool,
}

impl Secrets {
    /// The variables that are named as credentials are. An adapter inherits them, and may print them.
    pub fn of_environment() -> Self {
        let mut secrets = Self::default();
        for (name, value) in std::env::vars_os() {
            if let (Some(name), Some(value)) = (name.to_str(), value.to_str())
                && value.len() >= SHORTEST_GUESS
                && names_a_credential(name)
            {
                secrets.add_as(value, format!("${name}"), true);
            }
        }
        secrets
    }

    /// A value that the user has given as a credential.
    pub fn may_change_data(&self) -> bool {
        self.0.iter().any(|secret| !secret.is_a_guess)
    }

    pub fn add(&mut self, value: &str) {
        self.add_as(value, REDACTED.into(), false);
    }

    fn add_as(&mut self, value: &str, stand_in: String, is_a_guess: bool) {
        let value = value.trim();
        if let Some(known) = self.0.iter_mut().find(|known| known.value == value) {
            known.is_a_guess &= is_a_guess;
        } else if value.len() >= SHORTEST_IN_PROSE {
            self.0.push(Secret { value: value.into(), stand_in, is_a_guess });
            // One may contain another.
            self.0.sort_by_key(|secret| std::cmp::Reverse(secret.value.len()));
        }
    }

    /// None if `data` holds none of those that are taken out of data.
    pub fn without_those_in(&self, data: &Value) -> Option<Self> {
        self.long_ones().next()?;
        let text = data.to_string();
        let others =
            || Self(self.0.iter().filter(|own| !text.contains(&own.value)).cloned().collect());
        self.is_in(&text).then(others)
    }

    /// For words that are shown and never judged. A secret may have lost either end in them.
    pub fn mask_prose(&self, text: &str) -> String {
        let reversed = |text: &str| text.chars().rev().collect::<String>();
        self.0.iter().fold(text.into(), |text, Secret { value, stand_in, .. }| {
            let text = replace_starts(&text, value, stand_in);
            if value.len() <= SHORTEST_IN_DATA {
                return text;
            }
            reversed(&replace_starts(&reversed(&text), &reversed(value), &reversed(stand_in)))
        })
    }

    /// Says whether it changed anything.
    pub fn mask_data(&self, data: &mut Value) -> bool {
        match data {
            Value::String(text) => self.mask_name(text),
            Value::Array(items) => {
                items.iter_mut().fold(false, |masked, item| self.mask_data(item) | masked)
            }
            Value::Object(entries) => {
                let is_in_a_key = entries.keys().any(|key| self.is_in(key));
                if is_in_a_key {
                    let all = std::mem::take(entries).into_iter();
                    entries.extend(all.map(|(key, entry)| (self.mask_string(&key), entry)));
                }
                entries
                    .values_mut()
                    .fold(is_in_a_key, |masked, entry| self.mask_data(entry) | masked)
            }
            _ => false,
        }
    }

    /// One string of data.
    pub fn mask_name(&self, name: &mut String) -> bool {
        let holds_one = self.is_in(name);
        if holds_one {
            *name = self.mask_string(name);
        }
        holds_one
    }

    fn long_ones(&self) -> impl Iterator<Item = &Secret> {
        self.0.iter().filter(|secret| !secret.is_a_guess && secret.value.len() >= SHORTEST_IN_DATA)
    }

    fn is_in(&self, text: &str) -> bool {
        self.long_ones().any(|secret| text.contains(&secret.value))
    }

    fn mask_string(&self, text: &str) -> String {
        self.long_ones().fold(text.into(), |text, own| text.replace(&own.value, &own.stand_in))
    }
}

/// Replaces `value`, and any long start of it.
fn replace_starts(text: &str, value: &str, stand_in: &str) -> String {
    let start = &value[..value.ceil_char_boundary(SHORTEST_IN_DATA)];
    let (mut masked, mut rest) = (String::new(), text);
    while let Some(at) = rest.find(start) {
        let same = rest[at..].chars().zip(value.chars()).take_while(|(a, b)| a == b);
        masked.extend([&rest[..at], stand_in]);
        rest = &rest[at + same.map(|(same, _)| same.len_utf8()).sum::<usize>()..];
    }
    masked + rest
}

fn names_a_credential(name: &str) -> bool {
    const ENDINGS: [&str; 8] = [
        "token",
        "secret",
        "password",
        "passwd",
        "apikey",
        "accesskey",
        "secretkey",
        "credentials",
    ];
    let letters = name.to_ascii_lowercase().replace(['-', '_'], "");
    name.ends_with("_KEY") || ENDINGS.iter().any(|ending| letters.ends_with(ending))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn knowing(values: &[&str]) -> Secrets {
        let mut secrets = Secrets::default();
        values.iter().for_each(|value| secrets.add(value));
        secrets
    }

    #[test]
    fn prose_loses_short_secrets_and_ones_that_were_cut_off() {
        let secrets = knowing(&["hunter2", "0123456789abcdefé-and-more", "1"]);
        assert_eq!(
            secrets.mask_prose("401: hunter2, `0123456789abcdefé-a…`"),
            "401: [redacted], `[redacted]…`"
        );
        assert_eq!(secrets.mask_prose("789abcdefé-and-more, and on"), "[redacted], and on");
    }

    #[test]
    fn data_loses_only_what_cannot_be_there_by_chance() {
        let mut reply = json!({"status": "refused", "seen": ["Bearer 0123456789abcdef"]});
        knowing(&["refused", "0123456789abcdef"]).mask_data(&mut reply);
        assert_eq!(reply, json!({"status": "refused", "seen": ["Bearer [redacted]"]}));
    }

    #[test]
    fn data_loses_a_secret_that_it_has_as_a_key() {
        let mut reply = json!({"a": 1, "0123456789abcdef": {"b": "0123456789abcdef"}});
        knowing(&["0123456789abcdef"]).mask_data(&mut reply);
        assert_eq!(reply, json!({"a": 1, "[redacted]": {"b": "[redacted]"}}));
    }

    #[test]
    fn a_guess_changes_prose_and_never_data() {
        let mut secrets = Secrets::default();
        secrets.add_as("action_request_id", "$PARTITION_KEY".into(), true);
        let mut data = json!({"action_request_id": "action_request_id"});
        assert!(!secrets.mask_data(&mut data));
        assert_eq!(data, json!({"action_request_id": "action_request_id"}));
        assert_eq!(secrets.mask_prose("no action_request_id"), "no $PARTITION_KEY");
    }
}
