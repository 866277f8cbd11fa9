//! From a case and its transcripts to a result. Nothing here does input or output.

mod diff;
mod finding;
mod result;

pub use diff::{Difference, field_differences, json_difference, saving_accident, text_difference};
pub use finding::{Finding, Judgement, Outcome, Skip};
pub use result::{COMPLETE, CONTROL, CaseResult, READABLE, judge, skip_reason};
