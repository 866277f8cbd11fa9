//! The reference, offered as a target on the outside transports.

mod answer;
mod http;
mod once;
mod stdio;

pub use http::{listen, serve_http};
pub use once::serve_once;
pub use stdio::serve_stdio;
