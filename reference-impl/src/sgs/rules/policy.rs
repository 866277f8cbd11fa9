//! Policy authorisation (step 5): the dates, and the constraints against the runtime context.

use jiff::Timestamp;
use ra_bench_schemas::protocol::sgs::Ground;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::set::InquiryRule;
use super::{Check, Denial, Inquiry, require};
use crate::rules::Rule;

pub const RULES: &[Rule<InquiryRule>] = &[
    ("created", |inquiry| {
        let has_begun = inquiry.date("created_at")?.is_none_or(|at| at <= inquiry.candidate.now);
        require(has_begun, Ground::Time, "created_at is in the future")
    }),
    ("not-expired", |inquiry| {
        let is_current = inquiry.date("expires_at")?.is_none_or(|at| inquiry.candidate.now <= at);
        require(is_current, Ground::Time, "expires_at has passed")
    }),
    ("tools", |inquiry| within(inquiry, "allowed_tools", &inquiry.around.context.tools)),
    ("budget", |inquiry| {
        let asked: Option<u64> = inquiry.constraint("max_token_budget")?;
        let fits = asked.is_none_or(|asked| asked <= inquiry.around.context.token_budget);
        require(fits, Ground::Policy, "max_token_budget is beyond the runtime's budget")
    }),
    ("scopes", |inquiry| within(inquiry, "scopes", &inquiry.around.context.scopes)),
    ("providers", |inquiry| {
        within(inquiry, "allowed_providers", &inquiry.around.context.providers)
    }),
];

fn within(inquiry: &Inquiry, field: &str, permitted: &[String]) -> Check {
    let asked: Vec<String> = inquiry.constraint(field)?.unwrap_or_default();
    asked.iter().try_for_each(|name| {
        let cause = format!("{name:?} in {field} is not permitted");
        require(permitted.contains(name), Ground::Policy, cause)
    })
}

impl Inquiry<'_> {
    pub fn date(&self, field: &str) -> Result<Option<Timestamp>, Denial> {
        readable(field, self.candidate.prompt.governance(field))
    }

    pub fn constraint<T: DeserializeOwned>(&self, field: &str) -> Result<Option<T>, Denial> {
        readable(field, self.candidate.prompt.policy(field))
    }
}

/// A field that cannot be read leaves the decision Indeterminate, which is Deny (SGS-F001).
fn readable<T: DeserializeOwned>(field: &str, value: &Value) -> Result<T, Denial> {
    T::deserialize(value).map_err(|_| Denial::new(Ground::Format, format!("{field} is unreadable")))
}
