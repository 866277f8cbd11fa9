//! An RA case as its file states it.

mod arguments;
mod from_policy;
mod read;
mod step;

pub use arguments::{
    AnswerArguments, Changes, Delegate, Dimension, Execute, FactAnswer, Grant, Input, Provider,
    RequestDocument, SubmitArguments, UNISSUED, Verify, Wait,
};
pub use read::{STARTING_CASE, TWIN, read, schema};
pub use step::{Expect, Handle, RaCase, Step, StepKind, StepOptions, Totals, Way};
