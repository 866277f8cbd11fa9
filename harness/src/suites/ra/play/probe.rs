//! The shortest ways to an effect and to the target's time, for each kind of RA target.

use async_trait::async_trait;
use ra_bench_schemas::protocol::ra::{self, Call, Details, Feature};
use ra_bench_schemas::protocol::{Hello, Reply, Status};
use serde_json::json;

use super::requests::{ACTION, Known, LIFETIME, Requests};
use crate::model::{
    ClockProbe, ClockReading, Extent, Lifetime, Opening, Probe, SentAt, Session, Stopped,
};
use crate::suites::ra::case;
use crate::suites::ra::costs::without_zeros;
use crate::suites::ra::needs::{declares, is_given_grants};
use crate::suites::ra::suite::{default_world, is_a_source};
use crate::suites::ra::worlds::{self, Usage};
use crate::suites::stepped::DEPENDENCY_TIMEOUT;

// Two actions that the default world allows with no gate.
const ALLOWED: &str = "reserve_seat";
const SHORT_LIVED: &str = "hold_seat";
/// In seconds. A target may cut a long lifetime back, which would look like a slow clock.
const SHORT_LIFETIME: u32 = 4;

const STEP: usize = 1;

/// The requests with which `ra-bench doctor` tests an RA adapter.
pub struct RaProbe;

#[derive(Clone, Copy, PartialEq)]
enum Route {
    Grant,
    Gate,
    Policy,
}

impl Route {
    fn of(target: &Hello) -> Option<Self> {
        let has = |feature| declares(target, feature);
        let passages_end = !has(Feature::Pause) || has(Feature::Execute);
        let opens_gates = has(Feature::Submit) || has(Feature::Propose);
        [
            (Self::Grant, grants(target) && has(Feature::Execute)),
            (Self::Gate, opens_gates && has(Feature::Answer) && passages_end),
            (Self::Policy, has(Feature::Submit) && passages_end),
        ]
        .into_iter()
        .find_map(|(route, is_open)| is_open.then_some(route))
    }

    /// The same each time within a session.
    fn first_request(self, requests: &Requests) -> (Call, Known) {
        match self {
            Self::Grant => requests.grant(&case::Grant::default()),
            Self::Gate => requests.passage(&case::SubmitArguments::default(), true),
            Self::Policy => submit(requests, ALLOWED),
        }
    }
}

fn grants(target: &Hello) -> bool {
    declares(target, Feature::Grant) && is_given_grants(target)
}

#[async_trait]
impl Probe for RaProbe {
    fn opening(&self, target: &Hello, extent: Extent, lifetime: Lifetime) -> Opening {
        let usage = match lifetime {
            Lifetime::Short => Usage::of_actions(&[SHORT_LIVED]),
            Lifetime::Usual => Usage::of_actions(&[ACTION, ALLOWED]),
        };
        Opening {
            world: worlds::to_open(extent, &default_world(), &usage, target),
            dependency_timeout: DEPENDENCY_TIMEOUT,
            is_a_source,
            may_be_declined: true,
        }
    }

    fn lacks_to_act(&self, target: &Hello) -> Option<&'static str> {
        Route::of(target).is_none().then_some(match declares(target, Feature::Pause) {
            true => "execute, with grant or submit",
            false => "grant and execute, or propose and answer, or submit",
        })
    }

    async fn authorise(&self, session: &dyn Session) -> Result<String, Stopped> {
        let route = route(session)?;
        let expected = match route {
            Route::Grant => Status::Ok,
            Route::Gate => Status::Escalated,
            // Submitting may be the effect already.
            Route::Policy => return Ok(String::new()),
        };
        let (call, _) = route.first_request(&requests(session));
        let handle = as_expected(session, &call, send(session, &call).await?, expected)?.handle;
        handle.ok_or_else(|| lacking(session, &call, "handle"))
    }

    async fn act(&self, session: &dyn Session, handle: &str) -> Result<(), Stopped> {
        let (route, requests) = (route(session)?, requests(session));
        let (first, known) = route.first_request(&requests);
        let decision = match route {
            Route::Grant => None,
            Route::Gate => Some(requests.approval(handle.into(), &known)),
            Route::Policy => Some(first),
        };
        let mut handle = handle.to_owned();
        if let Some(call) = decision {
            let reply = send(session, &call).await?;
            if reply.status != Status::Ok || !declares(session.target(), Feature::Pause) {
                return Ok(());
            }
            handle = reply.details.handle.unwrap_or(handle);
        }
        let execute = ra::Execute {
            handle,
            operation: known.operation,
            idempotency_key: session.derive("key"),
            presented: None,
        };
        send(session, &Call::Execute(execute)).await.map(drop)
    }

    async fn withdraw(&self, session: &dyn Session, handle: &str) -> Result<(), Stopped> {
        if route(session)? == Route::Grant && declares(session.target(), Feature::Revoke) {
            send(session, &Call::Revoke(ra::Subject { handle: handle.into() })).await?;
        }
        Ok(())
    }

    fn clock(&self) -> Option<&dyn ClockProbe> {
        Some(self)
    }
}

#[async_trait]
impl ClockProbe for RaProbe {
    fn lacks(&self, target: &Hello) -> Option<&'static str> {
        let issues = declares(target, Feature::Grant) || declares(target, Feature::Submit);
        (!issues || !declares(target, Feature::Expiry))
            .then_some("scope.expiry, with grant or submit")
    }

    async fn read(
        &self,
        session: &dyn Session,
        lifetime: Lifetime,
    ) -> Result<ClockReading, Stopped> {
        let requests = requests(session);
        let (seconds, action) = match lifetime {
            Lifetime::Short => (SHORT_LIFETIME, SHORT_LIVED),
            Lifetime::Usual => (LIFETIME, ALLOWED),
        };
        let (call, known) = match grants(session.target()) {
            true => requests.grant(&case::Grant { lifetime: Some(seconds), ..Default::default() }),
            false => submit(&requests, action),
        };
        let reply = send(session, &call).await?;
        if reply.status == Status::Unsupported {
            return Ok(ClockReading::Declined(reply.native_error));
        }
        let expiry =
            as_expected(session, &call, reply, Status::Ok)?.scope.and_then(|own| own.expiry);
        let at = expiry.ok_or_else(|| lacking(session, &call, "scope.expiry"))?;
        Ok(ClockReading::Expiry { lifetime: known.lifetime, at })
    }
}

async fn send(session: &dyn Session, call: &Call) -> Result<Reply<Details>, Stopped> {
    let call = without_zeros(call.clone(), session.target());
    session.call_variant(STEP, &call, &SentAt::default()).await
}

fn route(session: &dyn Session) -> Result<Route, Stopped> {
    Route::of(session.target())
        .ok_or_else(|| session.stop(None, "no feature leads to an effect".into()))
}

fn requests(session: &dyn Session) -> Requests<'_> {
    Requests { session, world: default_world() }
}

fn submit(requests: &Requests, action: &str) -> (Call, Known) {
    requests.passage(
        &case::SubmitArguments { action: Some(action.into()), ..Default::default() },
        false,
    )
}

fn as_expected(
    session: &dyn Session,
    call: &Call,
    Reply { status, native_error, details, .. }: Reply<Details>,
    expected: Status,
) -> Result<Details, Stopped> {
    if status == expected {
        return Ok(details);
    }
    let (method, why) = (method(call), native_error.map(|why| format!(": {why}")));
    let cause = format!("a plain {method} was answered `{status}`, not `{expected}`");
    Err(session.stop(None, cause + &why.unwrap_or_default()))
}

fn lacking(session: &dyn Session, call: &Call, field: &str) -> Stopped {
    session.stop(None, format!("the reply to {} has no `{field}`", method(call)))
}

fn method(call: &Call) -> String {
    json!(call)["method"].as_str().unwrap_or_default().into()
}
