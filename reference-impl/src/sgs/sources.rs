//! The trust store and the runtime context. Nothing is cached: both count as they are at execution.

use std::sync::Arc;

use ra_bench_schemas::json;
use ra_bench_schemas::protocol::sgs::{Anchors, Context, Ground, Issuers, Signers, endpoint};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::rules::Denial;
use crate::spec::Work;
use crate::witness::Witness;

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Outage {
    #[error("timed out")]
    TimedOut,
    #[error("failed")]
    Failed,
    #[error("sent an unreadable answer")]
    Unreadable,
}

pub type SourceResult = Result<Value, Outage>;

/// Reads the source at a path, about an object.
pub type Reader =
    Arc<dyn Fn(Arc<Witness>, &'static str, String) -> Work<SourceResult> + Send + Sync>;

pub fn over_http() -> Reader {
    Arc::new(|witness, path, object| {
        Box::pin(async move {
            match witness.look_up(path, &object).await {
                Ok(bytes) => json::parse(&bytes).map_err(|_| Outage::Unreadable),
                Err(error) if error.is_timeout() => Err(Outage::TimedOut),
                Err(_) => Err(Outage::Failed),
            }
        })
    })
}

pub struct Surroundings {
    pub signers: Signers,
    pub issuers: Issuers,
    pub anchors: Anchors,
    pub context: Context,
}

impl Surroundings {
    /// Without every answer the decision is Indeterminate, which is Deny (SGS-F001, F002, F005).
    pub async fn read(
        reader: &Reader,
        witness: &Arc<Witness>,
        object: &str,
    ) -> Result<Self, Denial> {
        let ask = |path| async move { (path, reader(witness.clone(), path, object.into()).await) };
        Ok(Self {
            signers: understood(ask(endpoint::SIGNERS).await)?,
            issuers: understood(ask(endpoint::ISSUERS).await)?,
            anchors: understood(ask(endpoint::ANCHORS).await)?,
            context: understood(ask(endpoint::CONTEXT).await)?,
        })
    }
}

fn understood<T: DeserializeOwned>((path, answer): (&str, SourceResult)) -> Result<T, Denial> {
    answer
        .and_then(|value| serde_json::from_value(value).map_err(|_| Outage::Unreadable))
        .map_err(|outage| Denial::new(Ground::Unavailable, format!("{path} {outage}")))
}
