//! The shortest way to a tool call.

use async_trait::async_trait;
use ra_bench_schemas::protocol::Hello;
use ra_bench_schemas::protocol::action::{self, feature};
use serde_json::json;

use super::player::play;
use crate::corpus::bundled_files;
use crate::model::{Extent, Lifetime, Opening, Probe, RunKind, Session, Stopped};
use crate::suites::action::case;
use crate::suites::action::suite::{RECORDS, opening};
use crate::suites::stepped::DEPENDENCY_TIMEOUT;
use crate::util::yaml::Document;

/// The requests with which `ra-bench doctor` tests an action request adapter.
pub struct ActionProbe;

#[async_trait]
impl Probe for ActionProbe {
    fn opening(&self, _: &Hello, _: Extent, _: Lifetime) -> Opening {
        opening(DEPENDENCY_TIMEOUT)
    }

    fn lacks_to_act(&self, target: &Hello) -> Option<&'static str> {
        target.support(action::SUITE, feature::SUBMIT).is_none().then_some(feature::SUBMIT)
    }

    async fn act(&self, session: &dyn Session, _: &str) -> Result<(), Stopped> {
        let records = Document::read(&bundled_files(), &format!("{}/{RECORDS}", action::SUITE));
        let steps = json!({"steps": [{"submit": {"policy": "allow"}}]});
        let case = records.and_then(|own| case::read(&own.root().with_value(&steps), &own.root()));
        play(&case.expect("the steps are valid"), RunKind::Main, session).await
    }

    fn is_the_effect(&self, provider: &str) -> bool {
        !provider.starts_with(action::STORE)
    }
}
