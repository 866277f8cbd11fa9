//! CWA, the Context Window Architecture: a snapshot goes in, a payload and a trace come out.

mod case;
mod check;
mod components;
mod explore;
mod export;
mod judge;
mod published;
mod scenario;
mod suite;
mod their_report;

pub use suite::Cwa;
