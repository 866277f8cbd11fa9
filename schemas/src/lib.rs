//! What ra-bench, its reference implementations and adapters have in common: the adapter
//! protocol's types, the JSON Schemas, and byte-level primitives. Nothing here decides anything
//! that a spec governs.

pub mod cwa;
pub mod digest;
pub mod files;
pub mod instant;
pub mod json;
pub mod protocol;
pub mod sgs;
