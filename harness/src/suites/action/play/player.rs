//! Going through a script, a step at a time.

use std::collections::HashMap;

use ra_bench_schemas::protocol::action::{self, Approve, Details, Subject};
use serde_json::{Value, json};

use super::signing::RecordSigner;
use crate::model::{Instruction, RunKind, Session, Stopped};
use crate::suites::action::case::{ActionCase, Draft, Fresh, Step, StepKind, Verify};

const APPROVER: &str = "reviewer-7";

pub async fn play(case: &ActionCase, run: RunKind, session: &dyn Session) -> Result<(), Stopped> {
    let fresh = case.has_a_session().then(|| Fresh {
        tag: session.tag(),
        now: session.now().strftime("%Y-%m-%dT%H:%M:%SZ").to_string(),
    });
    let script = case.scripts.of(run);
    let signer = RecordSigner { session, bases: &case.bases, fresh: fresh.as_ref() };
    let mut player = Player { script, signer, digests: HashMap::new() };
    for step in script {
        let request =
            player.prepare(step).map_err(|cause| session.stop(Some(step.number), cause))?;
        let Some((method, params)) = request else { continue };
        let reply = session.call::<Details>(step.number, method, params).await?;
        player.digests.extend(step.binds.as_deref().zip(reply.details.digest));
    }
    Ok(())
}

struct Player<'a> {
    script: &'a [Step],
    signer: RecordSigner<'a>,
    /// What the target gave, by the names of the steps.
    digests: HashMap<&'a str, String>,
}

impl Player<'_> {
    /// Instructs the witness, and gives the step's request if it has one.
    fn prepare(&self, step: &Step) -> Result<Option<(&'static str, Value)>, String> {
        let session = self.signer.session;
        let subject = |draft| self.signer.text(draft).map(|record| json!(Subject { record }));
        Ok(Some(match &step.kind {
            StepKind::Validate(draft) => (action::VALIDATE, subject(draft)?),
            StepKind::Digest(draft) => (action::DIGEST, subject(draft)?),
            StepKind::Verify(verify) => (action::VERIFY, self.verification(verify)?),
            StepKind::Audit(verify) => (action::AUDIT, self.verification(verify)?),
            StepKind::Submit(submit) => {
                let object = Some(self.field(&submit.record, "/resource/id")?);
                let answer = submit.policy.0.clone();
                session.instruct(Instruction::Source {
                    path: action::POLICY.into(),
                    object,
                    answer,
                });
                (action::SUBMIT, subject(&submit.record)?)
            }
            StepKind::Approve(approve) => {
                let submit = step.subject(self.script).ok_or("there is no request to approve")?;
                let field = |pointer| self.field(submit.kind.drafts()[0], pointer);
                let answer = Approve {
                    action_request_id: field("/action_request_id")?,
                    correlation_id: field("/correlation/correlation_id")?,
                    execution_id: field("/correlation/execution_id")?,
                    approver: APPROVER.into(),
                    approved: approve.approved.unwrap_or(true),
                };
                (action::APPROVE, json!(answer))
            }
            StepKind::Store(store) => {
                session.instruct(Instruction::Provider {
                    id: store.kind.provider(),
                    behaviour: store.behaviour.clone(),
                });
                return Ok(None);
            }
        }))
    }

    fn verification(&self, verify: &Verify) -> Result<Value, String> {
        let own = verify.digest.as_ref().map(|name| {
            self.digests.get(&*name.0).ok_or("the reply that this step builds on has no `digest`")
        });
        Ok(json!(self.signer.verify_request(verify, own.transpose()?)?))
    }

    fn field(&self, draft: &Draft, pointer: &str) -> Result<String, String> {
        let record = self.signer.value(draft)?;
        let field = record.pointer(pointer).and_then(Value::as_str);
        field.map(Into::into).ok_or_else(|| format!("the record has no string at {pointer}"))
    }
}
