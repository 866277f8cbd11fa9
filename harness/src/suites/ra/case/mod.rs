//! An RA case as its file states it.

mod action;
mod expect;
mod read;
mod schema;
mod script;

pub use action::*;
pub use expect::{Expect, Statuses, Totals};
pub use read::read;
pub use schema::{STARTING_CASE, schema};
pub use script::{RaCase, Step, Until};
