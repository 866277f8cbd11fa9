//! What saved files can show of CWA's three claims.

mod assembly;
mod batch;
mod checker;
mod decisions;
mod handoff;
mod item;
mod kinds;
mod oracle;
mod pairing;
mod payload;
mod reasons;
mod registry;
mod request;
mod shape;
mod tools;
mod trace;
mod value;

pub use checker::CwaChecker;
pub use oracle::{Answer, assemble};
