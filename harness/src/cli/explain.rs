//! `ra-bench explain`

use std::path::PathBuf;

use super::command::block_on;
use super::exit::{Exit, Unusable};
use super::output::say;
use crate::corpus::{Case, Corpus};
use crate::render::{Explanation, RequirementText};
use crate::runner::against_the_reference;
use crate::text::joined;

const MAX_SUGGESTIONS: usize = 8;

#[derive(clap::Args)]
pub struct Arguments {
    /// A case id, a part that only one has, or a requirement id
    #[arg(value_name = "CASE|REQUIREMENT")]
    id: String,

    /// Look in this folder instead of the bundled cases
    #[arg(long, value_name = "PATH")]
    cases: Option<PathBuf>,
}

pub fn explain(Arguments { id, cases }: &Arguments) -> Result<Exit, Unusable> {
    let corpus = Corpus::at(cases.as_deref())?;
    let mut requirements = corpus.requirements.iter();
    let named =
        corpus.requirement(id).or_else(|| requirements.find(|own| own.id.eq_ignore_ascii_case(id)));
    let case = match named {
        None => find(&corpus, id)?,
        Some(requirement) => {
            let cases: Vec<_> = corpus
                .cases
                .iter()
                .filter(|case| case.requirements.contains(&requirement.id))
                .collect();
            say(RequirementText { requirement, cases: &cases });
            // The case that is most about this requirement, and then the plainest.
            let plainest = |case: &&Case| {
                (case.draft.is_some(), case.requirements[0] != requirement.id, case.id.len())
            };
            let Some(example) = cases.into_iter().min_by_key(plainest) else {
                return Ok(Exit::Success);
            };
            say("For example:\n");
            example
        }
    };
    block_on(async {
        let reference = ra_bench_reference::Reference::default();
        let needs = case.scenario.needs(&reference.hello());
        let records = against_the_reference(reference, std::slice::from_ref(case))
            .await
            .map_err(Unusable::new)?;
        say(Explanation { corpus: &corpus, case, needs, record: &records[0] }
            .to_string()
            .trim_end());
        Ok(Exit::Success)
    })
}

fn find<'a>(corpus: &'a Corpus, id: &str) -> Result<&'a Case, Unusable> {
    let whole = corpus.cases.iter().find(|case| case.id == id);
    let partly: Vec<_> = corpus.cases.iter().filter(|case| case.id.contains(id)).collect();
    let known: Vec<&str> = (corpus.cases.iter().map(|case| &*case.id))
        .chain(corpus.requirements.iter().map(|requirement| &*requirement.id))
        .collect();
    let containing = known.iter().copied().filter(|known| known.contains(id));
    let close = match (whole, &partly[..]) {
        (Some(case), _) | (_, &[case]) => return Ok(case),
        _ if containing.clone().next().is_some() => containing.take(MAX_SUGGESTIONS).collect(),
        _ => similar::get_close_matches(id, &known, 3, 0.7),
    };
    let hint = match close[..] {
        [] => "`ra-bench list` and `ra-bench list --requirements` show them all".into(),
        _ => format!("try {}", joined(close, ", ")),
    };
    Err(Unusable::new(format!("{id:?} is not the id of one case or requirement; {hint}")))
}
