//! Looking for faults that no case names. Nothing here knows any one spec.
//!
//! A suite's `Generator` draws cases, `search` runs them and groups what fails, `shrink` makes
//! each finding small, and `folder` keeps it as an ordinary case.

mod all_suites;
mod exploration;
mod explorer;
mod folder;
mod search;
mod text;

pub use all_suites::{Explorations, Plan};
pub use folder::Folder;
pub use search::Bounds;
