//! The `case` commands, as the author of a spec uses them.

mod lint;
mod new;
mod outside_folder;
mod schema;
mod strength;
mod tables;
mod together;
