//! The shortest way to a prompt that runs.

use async_trait::async_trait;
use ra_bench_schemas::protocol::sgs::{self, endpoint, feature};
use ra_bench_schemas::protocol::{Hello, Status};
use serde_json::{Value, json};

use super::player::play_to_the_last_status;
use crate::corpus::bundled_files;
use crate::model::{
    ClockProbe, ClockReading, Extent, Lifetime, Opening, Probe, RunKind, Session, Stopped,
};
use crate::suites::sgs::case;
use crate::suites::sgs::suite::{SCENE, declares, opening};
use crate::suites::stepped::DEPENDENCY_TIMEOUT;
use crate::util::yaml::Document;

/// In seconds, beyond the declared tolerance. It leaves time to sign.
const WINDOW: u32 = 4;

/// The requests with which `ra-bench doctor` tests a signed-prompt adapter.
pub struct SgsProbe;

#[async_trait]
impl Probe for SgsProbe {
    fn opening(&self, _: &Hello, _: Extent, _: Lifetime) -> Opening {
        opening(DEPENDENCY_TIMEOUT)
    }

    fn lacks_to_act(&self, target: &Hello) -> Option<&'static str> {
        let has = |feature| declares(target, feature);
        let has_a_key = has(feature::ECDSA_P256) || has(feature::RSA);
        (!(has(feature::SIGN) && has(feature::EXECUTE) && has_a_key))
            .then_some("sign, execute and a kind of key")
    }

    async fn act(&self, session: &dyn Session, _: &str) -> Result<(), Stopped> {
        sign_and_execute(session, json!({})).await.map(drop)
    }

    fn is_the_effect(&self, provider: &str) -> bool {
        provider != endpoint::AUDIT
    }

    fn clock(&self) -> Option<&dyn ClockProbe> {
        Some(self)
    }
}

#[async_trait]
impl ClockProbe for SgsProbe {
    fn lacks(&self, target: &Hello) -> Option<&'static str> {
        self.lacks_to_act(target)
    }

    async fn read(
        &self,
        session: &dyn Session,
        lifetime: Lifetime,
    ) -> Result<ClockReading, Stopped> {
        let window = i64::from(WINDOW + session.target().limits.clock_tolerance_ms.div_ceil(1000));
        let dates = match lifetime {
            Lifetime::Short => json!({"created_at": -window, "expires_at": window}),
            Lifetime::Usual => json!({}),
        };
        Ok(ClockReading::Accepted(sign_and_execute(session, dates).await? == Some(Status::Ok)))
    }
}

async fn sign_and_execute(session: &dyn Session, dates: Value) -> Result<Option<Status>, Stopped> {
    let scene = Document::read(&bundled_files(), &format!("{}/{SCENE}", sgs::SUITE));
    let steps = json!({"steps": [{"sign": dates}, {"execute": {}}]});
    let case = scene.and_then(|scene| case::read(&scene.root().with_value(&steps), &scene.root()));
    play_to_the_last_status(&case.expect("the steps are valid"), RunKind::Main, session).await
}
