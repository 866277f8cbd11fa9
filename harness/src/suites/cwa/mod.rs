//! CWA, the Context Window Architecture: a snapshot goes in, a payload and a trace come out.

mod components;
mod judge;
mod published;
mod scenario;
mod suite;

pub use suite::Cwa;
