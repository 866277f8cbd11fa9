//! The byte-level parts of Context Window Architecture: how it reads time and text, counts tokens
//! and writes a payload. What goes into a payload is decided elsewhere.

mod instant;
mod occurrence;
mod renderer;
mod slot;
mod text;
mod tokenizer;

pub use instant::{Instant, is_full_date};
pub use occurrence::{Occurrence, Wrap};
pub use renderer::{Rendered, Renderer};
pub use slot::Slot;
pub use text::{collapse_whitespace, is_blank, is_whitespace, utf16_cmp};
pub use tokenizer::Tokenizer;
