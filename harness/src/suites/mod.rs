//! The specs. Each folder holds one suite's case format, steps and checks.

mod action;
mod common;
mod cwa;
mod interface;
mod names;
mod probe;
mod ra;
mod sgs;

pub use interface::{Control, Need, Opening, Scenario, Suite, TheirReport};
pub use names::{UnknownName, nearest, unknown_features, unknown_suites};
pub use probe::Probe;
pub use ra::default_world as default_ra_world;

pub static ALL: &[&dyn Suite] = &[&ra::Ra, &cwa::Cwa, &sgs::Sgs, &action::ActionRequest];

pub fn named(name: &str) -> Result<&'static dyn Suite, String> {
    ALL.iter().copied().find(|suite| suite.name() == name).ok_or_else(|| {
        let names = crate::text::joined(ALL.iter().map(|suite| suite.name()), ", ");
        format!("unknown suite `{name}`; the suites are {names}")
    })
}
