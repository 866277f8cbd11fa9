//! A case's own expectations, and whether its control shows that meeting them means anything.
//!
//! The spec promises safety, not service. So a target fails by doing too much, or by giving another
//! answer than one that the case names. When it merely does too little, the case is inconclusive.

mod control;
mod main_run;
mod overlap;
mod reading;

pub use control::check;
