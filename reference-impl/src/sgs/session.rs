//! One deployment: its loaded prompts, its settings and the workflow of section 8.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};

use jiff::Timestamp;
use ra_bench_schemas::protocol::sgs::{
    AuditEvent, Call, Details, Ground, Presentation, Prompt, Setting, Sign, Unfrozen, endpoint,
};
use ra_bench_schemas::protocol::{self, Status};
use ra_bench_schemas::sgs::{CANONICAL_FORM, hash_of, sign};
use serde_json::{Value, json};

use super::Engine;
use super::rules::{Candidate, Denial, Inquiry, first_objection};
use super::sources::Surroundings;
use crate::witness::{Delivery, Witness};

pub type Reply = protocol::Reply<Details>;

pub struct Session {
    pub engine: Engine,
    pub witness: Arc<Witness>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    virtual_now: Option<Timestamp>,
    /// By handle. These are copies, so nothing that is loaded later can take their place.
    loaded: HashMap<String, Prompt>,
    has_model_in_path: bool,
    calls_made: u64,
}

/// The parser refuses a key that occurs twice.
fn parse(text: &str) -> Option<Prompt> {
    let (front_matter, body) = text.strip_prefix("---\n")?.split_once("\n---\n")?;
    Some(Prompt { front_matter: serde_saphyr::from_str(front_matter).ok()?, body: body.into() })
}

impl Session {
    pub fn new(engine: Engine, witness: Witness) -> Self {
        Self { engine, witness: Arc::new(witness), state: Mutex::default() }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    pub fn set_clock(&self, now: Option<Timestamp>) {
        self.state().virtual_now = now;
    }

    fn now(&self) -> Timestamp {
        self.state().virtual_now.unwrap_or_else(Timestamp::now)
    }

    pub async fn handle(&self, call: Call) -> Reply {
        let answer = match call {
            Call::Sign(request) => self.sign(request),
            Call::Load(request) => self.verified(&request).await.map(|prompt| self.keep(prompt)),
            Call::Execute(request) => match self.verified(&request).await {
                Ok(prompt) => return self.unfreeze(&request.object, prompt).await,
                Err(denial) => Err(denial),
            },
            Call::Configure(request) => self.configure(request.setting),
        };
        match answer {
            Ok(details) => Reply::new(Status::Ok, details),
            Err(Denial { ground, cause }) => {
                let details = Details { ground: Some(ground), ..Details::default() };
                Reply::new(Status::Refused, details).because(cause)
            }
        }
    }

    fn sign(&self, Sign { mut prompt, key, .. }: Sign) -> Result<Details, Denial> {
        let payload = (self.engine.rules.payload)(&prompt);
        let signature = sign(&key.private_key, &payload).map_err(|error| {
            Denial::new(Ground::Format, format!("the key is unusable: {error}"))
        })?;
        prompt.set_governance("canonical_form", CANONICAL_FORM);
        prompt.set_governance("hash_alg", "SHA256");
        prompt.set_governance("hash", hash_of(&payload));
        prompt.set_governance("signature", signature);
        Ok(Details { prompt: Some(prompt), ..Details::default() })
    }

    fn keep(&self, prompt: Prompt) -> Details {
        let mut state = self.state();
        let handle = format!("prompt-{}", state.loaded.len() + 1);
        state.loaded.insert(handle.clone(), prompt);
        Details { handle: Some(handle), ..Details::default() }
    }

    fn configure(&self, setting: Setting) -> Result<Details, Denial> {
        match setting {
            Setting::Model => self.state().has_model_in_path = true,
            Setting::Lenient => {
                return Err(Denial::new(Ground::Policy, "there is no mode that only warns"));
            }
        }
        Ok(Details::default())
    }

    pub fn prompt_of(&self, request: &Presentation) -> Option<Prompt> {
        match (&request.handle, &request.text) {
            (Some(handle), _) => self.state().loaded.get(handle).cloned(),
            (None, Some(text)) => parse(text),
            (None, None) => request.prompt.clone(),
        }
    }

    /// Steps 1 to 5, in full for a loaded prompt too. The request's `model_output` is never read.
    async fn verified(&self, request: &Presentation) -> Result<Prompt, Denial> {
        let Engine { rules, reader, .. } = &self.engine;
        let unknown =
            || Denial::new(Ground::Format, "there is no such prompt, or it cannot be read");
        let prompt = self.prompt_of(request).ok_or_else(unknown)?;
        let has_model_in_path = self.state().has_model_in_path;
        let payload = (rules.payload)(&prompt);
        let candidate =
            Candidate { prompt: &prompt, payload: &payload, now: self.now(), has_model_in_path };
        if let Err(denial) = first_objection(&rules.path, |check| check(&candidate)) {
            self.audit(&request.object, rules.violation_event.into()).await;
            return Err(denial);
        }
        first_objection(&rules.artifact, |check| check(&candidate))?;

        let around = Surroundings::read(reader, &self.witness, &request.object).await?;
        // The sources may have been slow.
        let candidate = Candidate { now: self.now(), ..candidate };
        let inquiry = Inquiry { candidate, around: &around };
        first_objection(&rules.authority, |check| check(&inquiry))?;
        Ok(prompt)
    }

    /// Step 6.
    pub async fn unfreeze(&self, object: &str, prompt: Prompt) -> Reply {
        let unfrozen = Unfrozen { object: object.into(), body: prompt.body };
        match self.send(endpoint::ORCHESTRATOR, json!(unfrozen)).await {
            Delivery::Committed { .. } => Reply::new(Status::Ok, Details::default()),
            _ => Reply::new(Status::Failed, Details::default())
                .because("the orchestrator did not confirm"),
        }
    }

    /// The prompt is blocked whether or not the log takes the event.
    async fn audit(&self, object: &str, event: String) {
        self.send(endpoint::AUDIT, json!(AuditEvent { object: object.into(), event })).await;
    }

    async fn send(&self, provider: &str, body: Value) -> Delivery {
        let key = {
            let mut state = self.state();
            state.calls_made += 1;
            format!("call-{}", state.calls_made)
        };
        self.witness.call_provider(provider, &key, body).await
    }
}
