//! A case's own expectations, and the control that they depend on.

mod control;
mod main_run;
mod reading;
mod witnessed;

pub use control::check;
