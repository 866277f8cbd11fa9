//! A signed-prompt case as its file states it.

mod read;
mod scene;
mod step;

pub use read::{STARTING_CASE, read, schema};
pub use scene::{KeyName, Link, Scene, Trust};
pub use step::{
    BodyEdit, Doubled, Edit, Expect, Patch, Present, SgsCase, Sign, SignerField, SourceBehaviour,
    SourceName, Step, StepKind,
};
