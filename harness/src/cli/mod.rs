//! The command line.

mod case;
mod check;
mod checkout;
mod command;
mod exit;
mod list;
mod run;
mod selection;
mod serve;
mod signal;
mod target;

pub use command::main;
