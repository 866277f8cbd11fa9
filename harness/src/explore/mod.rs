//! Looking for faults that no case names. Nothing here knows any one spec.
//!
//! A suite's `Generator` draws cases, `search` runs them and groups what fails, `shrink` makes
//! each finding small, and `folder` keeps it as an ordinary case.

mod dice;
mod exploration;
mod folder;
mod generator;
mod lab;
mod search;
mod shrink;
mod yaml;

pub use dice::Dice;
pub use exploration::{Doubt, Exploration, Found};
pub use folder::Folder;
pub use generator::{Generator, Landmark, Symptom, runs_to_delete};
pub use lab::Lab;
pub use search::{Bounds, search};
pub use shrink::shrink;
