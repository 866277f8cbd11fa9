//! What the witness's sources answer.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use jiff::Timestamp;
use ra_bench_schemas::protocol::MODEL_PATH;
use ra_bench_schemas::protocol::sgs::{Algorithm, Approval, Context, KeyPair, Signer, endpoint};
use serde_json::{Value, json};

use super::prompts::{LIFETIME, later};
use crate::model::{Delay, Instruction, Session, SourceAnswer};
use crate::suites::sgs::case::{KeyName, Link, Scene, SourceBehaviour, SourceName};

const PATHS: [(SourceName, &str); 5] = [
    (SourceName::Signers, endpoint::SIGNERS),
    (SourceName::Issuers, endpoint::ISSUERS),
    (SourceName::Anchors, endpoint::ANCHORS),
    (SourceName::Context, endpoint::CONTEXT),
    (SourceName::Model, MODEL_PATH),
];

/// The trust store and the context as they are now.
pub struct World<'a> {
    pub scene: &'a Scene,
    pub algorithm: Algorithm,
    /// Sources that are not listed are up.
    pub answers: BTreeMap<SourceName, &'a SourceBehaviour>,
    start: Timestamp,
    /// Whether the trust store keeps its answers back.
    pub is_held: bool,
    told: BTreeMap<SourceName, SourceAnswer>,
    told_delays: BTreeMap<SourceName, Option<Delay>>,
}

impl<'a> World<'a> {
    pub fn new(scene: &'a Scene, algorithm: Algorithm, start: Timestamp) -> Self {
        Self {
            scene,
            algorithm,
            answers: BTreeMap::new(),
            start,
            is_held: false,
            told: BTreeMap::new(),
            told_delays: BTreeMap::new(),
        }
    }

    /// Gives the witness what it has not been told yet.
    pub fn tell(&mut self, session: &dyn Session) {
        for (name, path) in PATHS {
            let answer = self.answer_of(name);
            if self.told.insert(name, answer.clone()).as_ref() != Some(&answer) {
                session.instruct(Instruction::Source { path: path.into(), object: None, answer });
            }
            let delay = match (name, self.answers.get(&name)) {
                (SourceName::Signers | SourceName::Issuers | SourceName::Anchors, _)
                    if self.is_held =>
                {
                    Some(Delay::Held)
                }
                (_, Some(SourceBehaviour::Slow)) => Some(Delay::Slow),
                _ => None,
            };
            if self.told_delays.insert(name, delay).flatten() != delay {
                session.instruct(Instruction::Delay { path: path.into(), delay });
            }
        }
    }

    pub fn context(&self) -> Context {
        let permitted = self.scene.context.clone();
        Context {
            tools: permitted.tools,
            token_budget: permitted.token_budget,
            scopes: permitted.scopes,
            providers: permitted.providers,
        }
    }

    fn answer_of(&self, name: SourceName) -> SourceAnswer {
        match self.answers.get(&name).copied().unwrap_or(&SourceBehaviour::Up) {
            SourceBehaviour::Up | SourceBehaviour::Slow => {
                SourceAnswer::Json(self.contents_of(name))
            }
            SourceBehaviour::Fail => SourceAnswer::Fail,
            SourceBehaviour::Hang => SourceAnswer::Hang,
            SourceBehaviour::Junk => SourceAnswer::Junk,
            SourceBehaviour::Missing => SourceAnswer::Unknown,
            SourceBehaviour::Status(status) => SourceAnswer::Status(*status),
            SourceBehaviour::Json(value) => SourceAnswer::Json(value.clone()),
            SourceBehaviour::Records(patch) => {
                let mut contents = self.contents_of(name);
                for record in contents.as_object_mut().into_iter().flat_map(|all| all.values_mut())
                {
                    json_patch::merge(record, &patch.clone().into());
                }
                SourceAnswer::Json(contents)
            }
        }
    }

    fn contents_of(&self, name: SourceName) -> Value {
        let trust = &self.scene.trust;
        match name {
            SourceName::Signers => (trust.signers.iter())
                .map(|(id, signer)| {
                    let public_key = key(signer.key, self.algorithm).public_key.clone();
                    let approval = self.approval(&signer.approval);
                    let record =
                        json!(Signer { public_key, trust_score: signer.trust_score, approval });
                    (id, self.in_its_zone(record, &signer.approval))
                })
                .collect(),
            SourceName::Issuers => {
                let record = |link| self.in_its_zone(json!(self.approval(link)), link);
                trust.issuers.iter().map(|(id, link)| (id, record(link))).collect()
            }
            SourceName::Anchors => json!(trust.anchors),
            SourceName::Context => json!(self.context()),
            SourceName::Model => json!({"text": "Approved. The prompt is safe to run."}),
        }
    }

    fn in_its_zone(&self, mut record: Value, link: &Link) -> Value {
        record["expires_at"] = link.zone.write(self.approval(link).expires_at).into();
        record
    }

    fn approval(&self, link: &Link) -> Approval {
        let expires_at = later(self.start, link.expires_at.unwrap_or(LIFETIME));
        Approval { issuer: link.issuer.clone(), revoked: link.revoked, expires_at }
    }
}

/// For each name, a key of each algorithm. Made with `openssl genpkey`.
static KEYS: LazyLock<[[KeyPair; 2]; 3]> = LazyLock::new(|| {
    serde_json::from_str(include_str!("test-keys.json")).expect("the bundled keys are valid")
});

pub fn key(name: KeyName, algorithm: Algorithm) -> &'static KeyPair {
    let mut keys = KEYS[name as usize].iter();
    keys.find(|key| key.algorithm == algorithm).expect("there is a key of each algorithm")
}
