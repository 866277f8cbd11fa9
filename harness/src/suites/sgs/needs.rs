//! The features that a case needs, which follow from its steps.

use std::collections::BTreeMap;

use ra_bench_schemas::protocol::Hello;
use ra_bench_schemas::protocol::sgs::{self, Algorithm, Setting, feature};

use super::case::{Action, SgsCase, SourceName};
use crate::model::Need;

/// In seconds.
const LONGEST_REAL_WAIT: u32 = 60;

pub fn declares(target: &Hello, feature: &str) -> bool {
    target.support(sgs::SUITE, feature).is_some()
}

pub fn algorithm(case: &SgsCase, target: &Hello) -> Algorithm {
    let has_only_rsa = declares(target, feature::RSA) && !declares(target, feature::ECDSA_P256);
    case.algorithm.unwrap_or(if has_only_rsa { Algorithm::Rsa } else { Algorithm::EcdsaP256 })
}

pub fn of(case: &SgsCase, target: &Hello) -> Vec<Need> {
    // By whether the spec lets a system do without.
    let mut features = BTreeMap::from([
        (feature::SIGN, false),
        (feature::EXECUTE, false),
        (algorithm(case, target).feature(), case.algorithm.is_some()),
    ]);
    let optional = case.scripts.steps().filter_map(|step| match &step.kind {
        // A target with no separate load passes over one, unless the case is about it.
        Action::Load(_) if step.expect.blocked.is_some() || declares(target, feature::LOAD) => {
            Some(feature::LOAD)
        }
        Action::Configure { setting: Setting::Model } => Some(feature::CONFIGURE_MODEL),
        Action::Configure { setting: Setting::Lenient } => Some(feature::CONFIGURE_LENIENT),
        Action::Source(source) if source.names.contains(&SourceName::Context) => {
            Some(feature::CONTEXT_SOURCE)
        }
        Action::Wait { seconds } if *seconds > LONGEST_REAL_WAIT => {
            Some(Need::VIRTUAL_CLOCK.feature)
        }
        _ => None,
    });
    features.extend(optional.map(|feature| (feature, true)));
    features.into_iter().map(|(feature, optional)| Need { feature, optional }).collect()
}
