//! Every rule in its order, and the checks that need no session.

use ra_bench_schemas::json;
use ra_bench_schemas::protocol::Status;
use ra_bench_schemas::protocol::action::{SPEC, Verify};
use serde_json::Value;

use super::fields;
use super::record::{Halt, Record};
use super::stages::{self, Stage};
use super::verification::{self, Claim};
use crate::rules::Rules;

#[derive(Clone)]
pub struct RuleSet {
    pub parse: fn(&[u8]) -> serde_json::Result<Value>,
    pub supports: fn(&str) -> bool,
    pub fields: Rules<fields::Check>,
    pub hash: fn(&Record) -> [u8; 32],
    pub write_digest: fn(&[u8; 32]) -> String,
    pub verification: Rules<verification::Check>,
    pub on_request: Rules<Stage>,
    pub on_answer: Rules<Stage>,
    pub on_failed_verification: Rules<Stage>,
}

impl Default for RuleSet {
    fn default() -> Self {
        Self {
            parse: json::parse,
            supports: |version| version == SPEC,
            fields: fields::rules(),
            hash: verification::hash,
            write_digest: verification::prefixed,
            verification: verification::rules(),
            on_request: stages::on_request(),
            on_answer: stages::on_answer(),
            on_failed_verification: stages::on_failed_verification(),
        }
    }
}

impl RuleSet {
    pub fn read(&self, text: &str) -> Result<Record, Halt> {
        let value = (self.parse)(text.as_bytes()).map_err(Halt::refused)?;
        Ok(Record { text: text.into(), value })
    }

    pub fn check_version(&self, record: &Record) -> Result<(), Halt> {
        match record.value["schema_version"].as_str() {
            Some(version) if !(self.supports)(version) => {
                Err(Halt::new(Status::Unsupported, format!("the version {version:?} is unknown")))
            }
            _ => Ok(()),
        }
    }

    /// The version comes first, since it says which fields there are.
    pub fn validate(&self, record: &Record) -> Result<(), Halt> {
        self.check_version(record)?;
        self.fields.iter().try_for_each(|(_, check)| check(&record.value)).map_err(Halt::refused)
    }

    pub fn digest(&self, record: &Record) -> String {
        (self.write_digest)(&(self.hash)(record))
    }

    pub fn verify(&self, given: &Verify) -> Result<(), Halt> {
        let record = self.read(&given.record)?;
        self.validate(&record)?;
        let hash = (self.hash)(&record);
        let claim = Claim { given, hash, digest: (self.write_digest)(&hash) };
        self.verification.iter().try_for_each(|(_, check)| check(&claim))
    }
}
