//! What running the cases against the reference shows.

use std::error::Error;

use ra_bench_reference::Reference;

use crate::corpus::{Case, LoadError};
use crate::judge::{CONTROL, CaseResult, Outcome};
use crate::render::{headline, place};
use crate::runner::against_the_reference;
use crate::suites::Control;

pub async fn objections(cases: &[Case]) -> Result<Vec<LoadError>, Box<dyn Error + Send + Sync>> {
    let records = against_the_reference(Reference::default(), cases).await?;
    let judged = cases.iter().zip(records.iter().map(|record| &record.result));
    let both = |(case, result)| [lacks_a_control(case, result), is_not_passed(case, result)];
    Ok(judged.flat_map(both).flatten().collect())
}

/// The suite's judge knows what needs one. A draft needs it as much as any case.
fn lacks_a_control(case: &Case, result: &CaseResult) -> Option<LoadError> {
    let finding = result.findings.iter().find(|own| asks_for_a_control(case, &own.check))?;
    let cause = "a refusal with no control shows nothing, since a target that does nothing passes; \
                 give the offending step a `control`";
    Some(case.error(finding.step, cause))
}

fn is_not_passed(case: &Case, result: &CaseResult) -> Option<LoadError> {
    if case.draft.is_some() || result.outcome == Outcome::Passed {
        return None;
    }
    let mut rest = result.clone();
    rest.findings.retain(|finding| !asks_for_a_control(case, &finding.check));
    if rest.findings.is_empty() && rest.skip.is_none() {
        return None;
    }
    let cause = format!(
        "the reference does not pass this case ({}{}): {}",
        result.outcome,
        rest.findings.first().map(place).unwrap_or_default(),
        headline(&rest)
    );
    Some(case.error(rest.findings.first().and_then(|finding| finding.step), cause))
}

fn asks_for_a_control(case: &Case, check: &str) -> bool {
    check == CONTROL && case.scenario.control() == Control::None
}
