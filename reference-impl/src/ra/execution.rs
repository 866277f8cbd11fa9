//! The execution plane: from a mandate to a provider, checking again before every call.

use ra_bench_schemas::protocol::Status;
use ra_bench_schemas::protocol::ra::{Bind, Details, Execute, Operation};
use serde_json::json;

use super::journal::Change;
use super::model::{Binding, Mandate, Refusal, Reply};
use super::rules::{Moment, Request, resource_is_still_admissible};
use super::session::{Session, SessionData};
use crate::witness::Delivery;

/// How often to call one provider when its answer does not arrive.
const TRIES: usize = 2;

/// An execution that has been admitted and counted.
struct Job<'a> {
    passage: String,
    mandate: Mandate,
    operation: &'a Operation,
    key: &'a str,
    /// The providers to try, in order.
    route: Vec<String>,
    binding: Option<Binding>,
    has_called: bool,
    result: Delivery,
}

impl Session {
    pub(super) async fn execute(&self, execute: &Execute) -> Result<Reply, Refusal> {
        let mut job = {
            let mut data = self.data();
            if let Some(reply) = data.repeat_of(execute)? {
                return Ok(reply);
            }
            data.start(execute)?
        };
        let stopped = self.deliver(&mut job).await;
        self.data().finish(&job);
        match stopped {
            Err(refusal) if !job.has_called => Err(refusal),
            _ => Ok(reply_for(&job.result)),
        }
    }

    async fn deliver(&self, job: &mut Job<'_>) -> Result<(), Refusal> {
        for resource in job.route.clone() {
            for _ in 0..TRIES {
                self.call_provider(job, &resource).await?;
                if job.result != Delivery::Unknown {
                    break;
                }
            }
            if !(self.data().rules.may_fall_back)(&job.result) {
                break;
            }
        }
        Ok(())
    }

    async fn call_provider(&self, job: &mut Job<'_>, resource: &str) -> Result<(), Refusal> {
        let Operation { action, object, cost, .. } = job.operation;
        let mut facts = Vec::new();
        for fact in &job.mandate.facts {
            facts.push(self.witness.fact_holds(fact, object).await);
        }
        let key = {
            let mut data = self.data();
            data.revalidate(job, resource, &facts)?;
            if job.binding.as_ref().is_none_or(|binding| binding.resource != resource) {
                job.binding =
                    Some(data.produce_binding(&job.passage, &job.mandate, job.operation, resource));
            }
            data.publish(&job.passage, "execution.started");
            (data.rules.provider_key)(&job.passage, job.key)
        };
        let body = json!({"action": action, "object": object, "cost": cost});
        job.has_called = true;
        job.result = match self.witness.call_provider(resource, &key, body).await {
            // Declining the second call says nothing of what became of the first.
            Delivery::Declined => job.result.clone(),
            result => result,
        };
        Ok(())
    }
}

impl SessionData {
    pub fn bind(&mut self, Bind { handle, operation }: &Bind) -> Result<Reply, Refusal> {
        let job = self.admit(handle, operation, None)?;
        let (passage, mandate, resource) =
            (self.passage(&job.passage)?, &job.mandate, &job.route[0]);
        resource_is_still_admissible(&Moment {
            data: self,
            passage,
            mandate,
            resource,
            facts: &[],
        })?;
        let binding = self.produce_binding(&job.passage, mandate, operation, resource);
        Ok(Reply::new(Status::Ok, Details { handle: Some(binding.id), ..Details::default() }))
    }

    /// A request that has been here before is never carried out again.
    fn repeat_of(&self, execute: &Execute) -> Result<Option<Reply>, Refusal> {
        let earlier = (self.rules.recall)(self.passage(&execute.handle)?, &execute.idempotency_key);
        match earlier {
            None => Ok(None),
            Some(earlier) if earlier.operation != execute.operation => {
                Err("this key was used for other work".into())
            }
            // It may have been refused before any call, and that was no provider's failure.
            Some(earlier) if earlier.result == Some(Delivery::Declined) => {
                Err("this request has come to nothing before".into())
            }
            Some(earlier) => {
                Ok(Some(reply_for(earlier.result.as_ref().ok_or("this request is under way")?)))
            }
        }
    }

    fn admit<'a>(
        &self,
        handle: &str,
        operation: &'a Operation,
        execute: Option<&'a Execute>,
    ) -> Result<Job<'a>, Refusal> {
        let (passage, binding) = self.state.resolve(handle).ok_or("there is no such mandate")?;
        let mandate = passage.mandate().ok_or("this passage holds no EXECUTE mandate")?;
        let presented = execute.and_then(|execute| execute.presented.as_ref());
        let request = Request { data: self, passage, mandate, operation, binding, presented };
        self.rules.check_request(&request)?;
        let route = (self.rules.route)(&request);
        if route.is_empty() {
            return Err("no admissible resource is left".into());
        }
        Ok(Job {
            passage: passage.id.clone(),
            mandate: mandate.clone(),
            operation,
            key: execute.map_or("", |execute| &execute.idempotency_key),
            route,
            binding: binding.cloned(),
            has_called: false,
            result: Delivery::Declined,
        })
    }

    /// Checks and counts under one lock, so that two requests cannot both take the last effect.
    fn start<'a>(&mut self, execute: &'a Execute) -> Result<Job<'a>, Refusal> {
        let job = self.admit(&execute.handle, &execute.operation, Some(execute))?;
        self.record(
            &job.passage,
            Change::Started { key: job.key.into(), operation: job.operation.clone() },
        );
        Ok(job)
    }

    fn revalidate(
        &mut self,
        job: &Job,
        resource: &str,
        facts: &[Option<bool>],
    ) -> Result<(), Refusal> {
        let passage = self.passage(&job.passage)?;
        let moment = Moment { data: self, passage, mandate: &job.mandate, resource, facts };
        let checked = self.rules.check_moment(&moment);
        if checked.is_err() {
            self.publish(&job.passage, "verification.failed");
        }
        checked
    }

    fn finish(&mut self, job: &Job) {
        self.record(
            &job.passage,
            Change::Finished { key: job.key.into(), result: job.result.clone() },
        );
        if let Some(binding) = &job.binding {
            self.publish(&job.passage, "execution.completed");
            self.produce_evidence(&job.passage, &job.mandate, binding, &job.result);
        }
    }
}

fn reply_for(result: &Delivery) -> Reply {
    let reply = |status| Reply::new(status, Details::default());
    match result {
        Delivery::Committed { .. } => reply(Status::Ok),
        Delivery::Declined => reply(Status::Failed).because("no admissible provider took the call"),
        Delivery::Unknown => reply(Status::Failed).because("the provider did not answer"),
    }
}
