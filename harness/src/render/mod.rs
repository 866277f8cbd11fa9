//! The forms that a report is shown in. Each follows from the report and its transcripts alone.

mod badge;
mod case;
mod checkup;
mod explanation;
mod exploration;
mod forms;
mod github;
mod html;
mod junit;
mod markdown;
mod overview;
mod progress;
mod strength;
mod style;
mod terminal;

pub use case::{headline, place, plain_with_command};
pub use checkup::CheckText;
pub use explanation::{Explanation, RequirementText};
pub use exploration::{Coverage, DoubtText, FoundText};
pub use forms::FORMS;
pub use github::tell_github;
pub use overview::skips;
pub use progress::{FaultProgress, Progress, is_in_ci};
pub use strength::StrengthText;
pub use terminal::{Summary, Verdicts};
