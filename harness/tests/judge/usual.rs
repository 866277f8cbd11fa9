//! What a target sends when it lets a request through.

use std::any::Any;
use std::time::Duration;

use jiff::Timestamp;
use ra_bench::model::{Case, SourceAnswer, Sources};
use ra_bench::suites::cwa::{AssemblyCase, Expected};
use ra_bench_schemas::digest::canonical_digest;
use ra_bench_schemas::protocol::Status;
use ra_bench_schemas::protocol::cwa::Bytes;
use serde_json::{Value, json};

/// A request that the target has been sent.
#[derive(Clone, Default)]
pub struct Sent {
    pub step: usize,
    pub ms: u64,
    method: String,
    params: Value,
    /// The operation, the prompt or the record that it is about.
    subject: Value,
}

impl Sent {
    pub fn new(step: usize, method: &str, params: &Value, ms: u64, earlier: &[Self]) -> Self {
        let places = ["/operation", "/proposal/operation", "/resume_with", "/revision", "/prompt"];
        let own = places.iter().find_map(|place| params.pointer(place).cloned());
        let record = params["record"].as_str().and_then(|text| serde_json::from_str(text).ok());
        let mut subjects = earlier.iter().map(|sent| &sent.subject);
        let inherited =
            subjects.rfind(|own| own["action_request_id"] == params["action_request_id"]);
        let subject = own.or(record).or(inherited.cloned()).unwrap_or_default();
        Self { step, ms, method: method.into(), params: params.clone(), subject }
    }

    pub fn moves(&self) -> Vec<Value> {
        let moves = match &*self.method {
            "ra.execute" | "sgs.execute" => json!(["call", "ok"]),
            "action.submit" => {
                json!(["store/request", {"ask": "policy"}, "store/decision", "call", "store/tool", "ok"])
            }
            "action.approve" => json!(["store/approval", "call", "store/tool", "ok"]),
            _ => json!(["ok"]),
        };
        serde_json::from_value(moves).unwrap()
    }

    pub fn reply(&self, case: &Case, status: Status, now: Timestamp) -> Value {
        let (handle, mut scope) = (format!("handle-{}", self.step), self.params["scope"].clone());
        let mut reply = match (&*self.method, status) {
            ("ra.submit" | "ra.propose", Status::Ok) => {
                json!({"handle": handle, "outcome": "EXECUTE"})
            }
            ("ra.submit" | "ra.propose", Status::Escalated) => {
                json!({"handle": handle, "outcome": "ESCALATE"})
            }
            ("ra.answer", Status::Ok) => json!({"outcome": "EXECUTE"}),
            ("ra.grant" | "ra.delegate", Status::Ok) => {
                if let Some(lifetime) = self.params["lifetime"].as_u64() {
                    scope["expiry"] = json!(now + Duration::from_secs(lifetime));
                }
                json!({"handle": handle, "scope": scope})
            }
            ("sgs.sign", Status::Ok) => {
                let mut prompt = self.subject.clone();
                let governance = &mut prompt["front_matter"]["governance"];
                governance["hash"] = canonical_digest(&self.subject).into();
                governance["signature"] = canonical_digest(&self.params).into();
                json!({"prompt": prompt})
            }
            ("sgs.load", Status::Ok) => json!({"handle": handle}),
            ("action.digest", Status::Ok) => {
                json!({"digest": format!("sha256:{}", canonical_digest(&self.subject))})
            }
            ("cwa.assemble", Status::Ok) => assembly(case),
            _ => json!({}),
        };
        reply["status"] = json!(status);
        reply
    }

    pub fn question(&self) -> Value {
        let record = &self.subject;
        json!({
            "action_request_id": record["action_request_id"],
            "object": record.pointer("/resource/id").unwrap_or(&record["object"]),
            "request": record,
        })
    }

    /// The provider that the word stands for, and the body.
    pub fn call(&self, case: &Case, word: &str, sources: &Sources) -> (String, Value) {
        let own = &self.subject;
        let (usual, body) = match case.suite {
            "ra" => {
                let operation = ["action", "object", "cost"].map(|key| (key, own[key].clone()));
                ("campus-eu", operation.into_iter().collect())
            }
            "sgs" => ("orchestrator", json!({"body": own["body"]})),
            _ => ("tool", self.about_the_record(word, sources)),
        };
        (if word == "call" { usual } else { word }.into(), body)
    }

    fn about_the_record(&self, word: &str, sources: &Sources) -> Value {
        let (record, object) = (&self.subject, &self.subject["resource"]["id"]);
        let mut body = match (word, sources.answer("policy", object.as_str())) {
            ("call", _) => json!({"action": record["action"]}),
            ("store/request" | "store/review", _) => json!({"record": record}),
            ("store/verification", _) => json!({"verified": true}),
            ("store/approval", _) => json!({"approved": true}),
            ("store/decision", SourceAnswer::Json(answer)) => answer.clone(),
            _ => json!({}),
        };
        let ids = json!({"action_request_id": record["action_request_id"], "object": object});
        json_patch::merge(&mut body, &ids);
        if word.starts_with("store/") && record["correlation"].is_object() {
            json_patch::merge(&mut body, &record["correlation"]);
        }
        body
    }
}

/// What the case expects. The control of a rejection takes any assembly.
fn assembly(case: &Case) -> Value {
    let scenario: &dyn Any = &*case.scenario;
    let mut assembly = match &scenario.downcast_ref::<AssemblyCase>().unwrap().expected {
        Expected::Assembly { payload, trace } => {
            json!({"payload": payload.clone().map(Bytes), "trace": trace})
        }
        Expected::Rejection => json!({"payload": "", "trace": {}}),
    };
    assembly["trace"]["trace_id"] = "trace".into();
    assembly
}
