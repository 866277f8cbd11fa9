//! The adapter protocol's front door.

use std::num::NonZeroU32;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use ra_bench_schemas::protocol::cwa::{self as cwa_protocol, Assemble, Assembly, Bytes};
use ra_bench_schemas::protocol::ra::{self as ra_protocol, Feature};
use ra_bench_schemas::protocol::{
    self, Clock, Empty, Hello, InSession, Limits, Open, Poll, Reply, RpcError, Status,
    SuiteSupport, Support,
};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::queue::Queue;
use crate::sessions::Sessions;
use crate::witness::{self, Witness};
use crate::{cwa, ra};

/// How the reference is deployed. None of it changes a decision.
#[derive(Clone, Debug)]
pub struct Settings {
    pub clock: Clock,
    pub sessions: NonZeroU32,
    /// Answer `accepted`, and do the work a little later.
    pub queued: bool,
    /// Reach providers and fact sources here, whatever `session.open` says.
    pub witness: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        let sessions = NonZeroU32::new(4096).expect("not zero");
        Self { clock: Clock::Virtual, sessions, queued: false, witness: None }
    }
}

pub struct Reference {
    settings: Settings,
    pub(crate) ra: ra::Engine,
    pub(crate) cwa: cwa::Rules,
    sessions: Sessions<ra::Session>,
    queue: Queue,
    /// Built on first use, which spares a one-shot assembly the cost.
    http: LazyLock<reqwest::Client>,
}

impl Default for Reference {
    fn default() -> Self {
        Self::new(Settings::default())
    }
}

impl Reference {
    pub fn new(settings: Settings) -> Self {
        Self {
            ra: ra::Engine::default(),
            cwa: cwa::Rules::default(),
            sessions: Sessions::new(settings.sessions),
            queue: Queue::default(),
            http: LazyLock::new(witness::client),
            settings,
        }
    }

    pub fn hello(&self) -> Hello {
        let native = |name: &str| (name.to_owned(), Support::Native);
        // `propose` stands in for a policy engine, and this one has its own.
        let features = Feature::ALL.iter().filter(|feature| **feature != Feature::Propose);
        let ra = SuiteSupport {
            spec: ra_protocol::SPEC.into(),
            features: features.map(|feature| native(feature.name())).collect(),
        };
        let cwa = SuiteSupport {
            spec: cwa_protocol::SPEC.into(),
            features: [native(cwa_protocol::FEATURE)].into(),
        };
        Hello {
            name: "ra-bench reference".into(),
            version: env!("CARGO_PKG_VERSION").into(),
            protocol: protocol::VERSION,
            suites: [(ra_protocol::SUITE.into(), ra), (cwa_protocol::SUITE.into(), cwa)].into(),
            limits: Limits {
                sessions: self.settings.sessions,
                concurrent: true,
                clock: self.settings.clock,
                ..Limits::default()
            },
        }
    }

    /// Answers one request of the adapter protocol.
    pub async fn call(&self, method: &str, params: Value) -> Result<Value, RpcError> {
        match method {
            "hello" => Ok(json!(self.hello())),
            "session.open" => self.open(decode(&params)?),
            "session.close" => {
                let InSession::<Empty> { session, .. } = decode(&params)?;
                self.sessions.close(&session)?;
                self.queue.forget(&session);
                Ok(bare(Status::Ok))
            }
            "poll" => self.queue.poll(&decode::<Poll>(&params)?.ticket),
            cwa_protocol::ASSEMBLE => {
                Ok(json!(self.assemble(&decode::<Assemble>(&params)?.snapshot.0)))
            }
            _ if method.starts_with("ra.") => self.govern(method, params).await,
            _ => Err(RpcError::method_not_found(method)),
        }
    }

    /// `cwa.assemble`, without the envelope.
    pub fn assemble(&self, snapshot: &[u8]) -> Reply<Assembly> {
        let nothing = Assembly::default();
        match cwa::assemble_with(&self.cwa, snapshot) {
            Ok(cwa::Assembly { payload, trace }) => Reply::new(
                Status::Ok,
                Assembly { payload: payload.map(Bytes), trace: Some(trace), ..nothing },
            ),
            Err(cwa::Error::Rejected(problems)) => {
                Reply::new(Status::Refused, nothing).because(problems.join("\n"))
            }
            Err(cwa::Error::Unsupported(missing)) => {
                Reply::new(Status::Unsupported, Assembly { missing, ..nothing })
            }
        }
    }

    fn open(
        &self,
        InSession { session, params: open, .. }: InSession<Open>,
    ) -> Result<Value, RpcError> {
        if open.suite != ra_protocol::SUITE {
            return Err(RpcError::invalid_params(format!(
                "the suite {:?} has no sessions",
                open.suite
            )));
        }
        let witness = Witness::new(
            self.http.clone(),
            self.settings.witness.as_ref().unwrap_or(&open.witness),
            Duration::from_millis(open.dependency_timeout_ms.into()),
        );
        let opened = ra::Session::new(self.ra.rules.clone(), decode(&open.world)?, witness);
        Ok(bare(if self.sessions.open(session, opened)? { Status::Ok } else { Status::Busy }))
    }

    async fn govern(&self, method: &str, params: Value) -> Result<Value, RpcError> {
        let InSession::<Empty> { session: id, now, .. } = decode(&params)?;
        let call = decode(&json!({"method": method, "params": params}))?;
        let session = self.sessions.get(&id)?;
        if let Some(now) = now.filter(|_| self.settings.clock == Clock::Virtual) {
            session.set_clock(now);
        }
        let handler = Arc::clone(&self.ra.handler);
        let work = async move { json!(handler(session, call).await) };
        Ok(if self.settings.queued { self.queue.accept(&id, work) } else { work.await })
    }
}

fn decode<'a, T: Deserialize<'a>>(params: &'a Value) -> Result<T, RpcError> {
    T::deserialize(params).map_err(RpcError::invalid_params)
}

fn bare(status: Status) -> Value {
    json!(Reply::new(status, Empty {}))
}
