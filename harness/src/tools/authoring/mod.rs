//! For the authors of cases: new files, their schema, their mistakes and their strength.

mod export;
mod lint;
mod new_case;
mod schema;
pub mod strength;

pub use export::export;
pub use lint::mistakes;
pub use new_case::write_new_case;
pub use schema::case_schema;
