//! An RA case as its file states it.

mod action;
mod expect;
mod read;
mod script;

pub use action::*;
pub use expect::{Expect, Statuses, Totals};
pub use read::read;
pub use script::{RaCase, Step, Until};
