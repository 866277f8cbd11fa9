//! Generated CWA cases.
//!
//! `snapshot` draws one, the reference makes the `decisions` on it, and `restate` may then change
//! it in ways that the contract says change none of them. As in any case, the exact payload and
//! trace follow from the decisions.

mod generator;
mod restate;
mod snapshot;

pub use generator::CwaGenerator;
