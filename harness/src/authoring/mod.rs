//! What a new case starts from: a file, and a schema for the editor.

mod schema;
mod site;
mod starting_file;

pub use schema::{Keys, json_schema, keys_of};
pub use site::{SCHEMA_FILE, Site};
pub use starting_file::{StartingCase, Subject, starting_text};
