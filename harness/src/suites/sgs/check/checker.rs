use jiff::Timestamp;
use ra_bench_schemas::sgs::PublicKey;

use super::file::PromptFile;
use super::{form, seal};
use crate::model::SavedDocument;
use crate::model::checker::{Checker, Kind, Role, Set, Setting, Settings, Sheet};
use crate::util::files::read_bytes;

const PROMPT: Kind = Kind { name: "signed prompt", role: Role::Alone };

const SETTINGS: &[Setting] = &[
    Setting {
        name: "key",
        value: Some("FILE"),
        help: "The signer's public key, as PEM, or for action requests also as DER",
        kinds: &[PROMPT],
    },
    Setting {
        name: "at",
        value: Some("TIME"),
        help: "The time to judge dates by",
        kinds: &[PROMPT],
    },
];

const MAX_KEY_BYTES: u64 = 1 << 20;

#[derive(Default)]
pub struct SgsChecker {
    /// Read only if there is a prompt to check, since it may be another spec's kind of key.
    key_file: Option<String>,
    at: Option<String>,
}

impl Checker for SgsChecker {
    fn settings(&self) -> &'static [Setting] {
        SETTINGS
    }

    fn configure(&mut self, given: &Settings) -> Result<(), String> {
        *self = Self { key_file: given.get("key").cloned(), at: given.get("at").cloned() };
        Ok(())
    }

    fn recognise(&self, document: &SavedDocument) -> Option<Kind> {
        let text = document.text.trim_start();
        let has = |sign| text.contains(sign);
        let is_governed = has("governance:") || has("kernel.signed_prompt");
        // A prompt that was never signed has neither.
        let is_a_draft = has("\nid:") && has("\npolicy:");
        (text.starts_with("---") && (is_governed || is_a_draft)).then_some(PROMPT)
    }

    fn check(&mut self, set: &Set, sheet: &mut Sheet) {
        let key = self.key_file.as_deref().map(read_key).transpose();
        let now = self.at.as_deref().map_or_else(
            || Ok(Timestamp::now()),
            |text| text.parse().map_err(|error| format!("--at is `{text}`: {error}")),
        );
        for entry in set.of(PROMPT) {
            let page = sheet.on(entry);
            let (key, now) = match (&key, &now) {
                (Ok(key), Ok(now)) => (key.as_ref(), *now),
                (Err(cause), _) | (_, Err(cause)) => {
                    page.unreadable("", cause);
                    continue;
                }
            };
            let Some(file) = PromptFile::read(&entry.document, page) else { continue };
            if form::check_fields(&file, page) {
                seal::check(&file, key, page);
            }
            form::check_dates(&file, now, page);
        }
    }
}

fn read_key(path: &str) -> Result<PublicKey, String> {
    let bytes = read_bytes(path.as_ref(), MAX_KEY_BYTES)
        .map_err(|error| format!("--key {path}: {}", error.cause()))?;
    PublicKey::from_pem(&encoding_rs::UTF_8.decode(&bytes).0).map_err(|error| {
        format!("--key {path}: {error}; give the signer's key as `openssl pkey -pubout` writes it")
    })
}
