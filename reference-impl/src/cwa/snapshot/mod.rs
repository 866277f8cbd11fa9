//! The snapshot as types. Reading it enforces all that CWA's JSON Schemas demand, so no schema is
//! compiled at run time. Strings are borrowed from the parsed document.

mod batch;
mod profile;
pub(super) mod read;
mod root;
mod route;

pub use batch::{Batch, Candidate, Producer, ProducerKind, ReportedExclusion};
pub use profile::{Placement, Profile};
pub use read::Problem;
pub use root::{Budget, Grant, Group, GroupKind, Snapshot};
pub use route::{Action, FactPolicy, Listing, OnUnresolved, RankKey, Route, SlotRules, Step};
