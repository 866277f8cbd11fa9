//! The HTTP server that plays every provider and source, and records what reaches it.

mod calls;
mod connections;
mod dialect;
mod provider_http;
mod server;
mod session;

pub use server::{Witness, WitnessOptions};
pub use session::WitnessSession;
