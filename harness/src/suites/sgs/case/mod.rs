//! A signed-prompt case as its file states it.

mod action;
mod read;
mod scene;
mod schema;
mod script;

pub use action::{Action, Answer, BodyEdit, Edit, Patch, Present, Seal, Sign, SourceName};
pub use read::read;
pub use scene::{KeyName, Link, Scene};
pub use schema::{STARTING_CASE, schema};
pub use script::{Expect, SgsCase, Step};
