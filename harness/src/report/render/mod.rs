//! The forms that a report is shown in. Each follows from the report and its transcripts alone.

mod badge;
mod case;
mod files;
mod github;
mod html;
mod junit;
mod markdown;
mod overview;
mod terminal;

pub use case::{BOLD, check, contrast, field, heading, headline, place, plain_with_command, style};
pub use files::REPORT_FILES;
pub use github::tell_github;
pub use overview::{OUTCOMES, skips};
pub use terminal::{Progress, Summary, Verdicts, progress_bar};
