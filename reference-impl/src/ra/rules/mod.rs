//! Every check that the reference makes, by name and in order.

mod decision;
mod delegation;
mod execution;
mod gate;
mod routing;
mod set;

pub use decision::Proposal;
pub use delegation::Delegation;
pub use execution::{Moment, Request, resource_is_still_admissible};
pub use gate::GateAnswer;
pub use set::{Checked, RuleSet, require};
