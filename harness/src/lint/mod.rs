//! What is wrong with cases, whether or not they can be run.

mod duplicates;
mod placeholders;
mod problems;
mod reference;

pub use problems::problems;
