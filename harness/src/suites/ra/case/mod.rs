//! An RA case as its file states it.

mod action;
mod arguments;
mod expect;
mod read;
mod schema;
mod script;

pub use action::Action;
pub use arguments::{
    Answer, Changes, Delegate, Dimension, Execute, FactAnswer, Grant, Passage, Provider,
    RequestDocument, UNISSUED, Wait,
};
pub use expect::{Expect, Totals};
pub use read::read;
pub use schema::{STARTING_CASE, schema};
pub use script::{Handle, RaCase, Step, StepOptions, Until};
