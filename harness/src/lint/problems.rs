use std::error::Error;

use super::{duplicates, placeholders, reference};
use crate::corpus::{Case, LoadError, Survey};

/// In order of file and line.
pub async fn problems(survey: &Survey) -> Result<Vec<LoadError>, Box<dyn Error + Send + Sync>> {
    let cases = &survey.corpus.cases;
    let mut problems = survey.errors.clone();
    problems.extend(cases.iter().filter_map(asserts_nothing));
    problems.extend(cases.iter().flat_map(placeholders::unbound));
    problems.extend(duplicates::find(cases));
    problems.extend(reference::objections(cases).await?);
    Ok(LoadError::in_order(problems))
}

fn asserts_nothing(case: &Case) -> Option<LoadError> {
    let why = case.scenario.why_it_asserts_nothing(&case.requirements)?;
    Some(case.error(None, format!("this case asserts nothing: {why}")))
}
