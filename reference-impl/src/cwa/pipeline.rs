//! The stages of an assembly, in order.

use std::time::Instant;

use ra_bench_schemas::cwa::{Renderer, Tokenizer};
use ra_bench_schemas::json;
use ra_bench_schemas::protocol::cwa::Component;
use serde_json::Value;

use super::conflicts::Record;
use super::layout::{Draft, Layout};
use super::refusals::{self, Admitted, Fitted, Refusal};
use super::snapshot::{Problem, Snapshot};
use super::trace::{Exclusion, Trace};
use super::{Rules, admission, checks, conflicts, digest, fitting, size, thinning};

#[derive(Clone, Debug, PartialEq)]
pub struct Assembly {
    /// `None` when the assembly was refused. The trace says why.
    pub payload: Option<Vec<u8>>,
    pub trace: Value,
}

/// Why assembly never began. A refusal is not an error: it has a trace.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The snapshot is invalid.
    #[error("the snapshot is invalid: {}", .0.iter().map(Problem::to_string).collect::<Vec<_>>().join("; "))]
    Rejected(Vec<Problem>),
    #[error("{}", .0.iter().map(Component::missing_line).collect::<Vec<_>>().join("; "))]
    Unsupported(Vec<Component>),
    #[error("the assembly could be larger than the limit of {} MiB", size::MAX_BYTES >> 20)]
    TooLarge,
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self::Rejected(vec![problem])
    }
}

/// Assembles the JSON text of a snapshot.
pub fn assemble(snapshot: &[u8]) -> Result<Assembly, Error> {
    assemble_with(&Rules::default(), snapshot)
}

/// [`assemble`], under rules of the caller's choosing.
pub fn assemble_with(rules: &Rules, bytes: &[u8]) -> Result<Assembly, Error> {
    let mut document = json::parse(bytes)
        .map_err(|error| Problem::new(format!("cannot be read as I-JSON: {error}")))?;
    let (tokenizer, renderer) = validate(rules, &document)?;

    // Problems point into the document as it was sent. From here on its order is the digest's,
    // so nothing below can depend on the order in which batches or candidates arrived.
    let snapshot_digest = digest::normalize_and_hash(&mut document);
    let snapshot = &Snapshot::read(&document)?;
    if size::estimate(snapshot, &document, bytes.len()) > size::MAX_BYTES {
        return Err(Error::TooLarge);
    }

    let started = Instant::now();
    let admission::Admission { mut items, mut excluded, defaults_filled } =
        admission::admit(rules, snapshot);
    let admission_time = started.elapsed();

    let conflicts = conflicts::resolve(snapshot, &mut items, &mut excluded);
    thinning::thin(&rules.thinning, &snapshot.route, &mut items, &mut excluded);
    let layout = Layout::new(snapshot, &items, tokenizer, renderer);
    let outcome = fit_or_refuse(rules, &layout, &conflicts, &mut excluded);

    let trace = Trace {
        snapshot,
        snapshot_digest,
        admission_time,
        defaults_filled,
        conflicts,
        excluded,
        outcome: &outcome,
    };
    Ok(Assembly { trace: trace.into_json(), payload: outcome.ok().map(|draft| draft.payload) })
}

/// A missing component is reported last, since an invalid snapshot is invalid without it too.
fn validate(rules: &Rules, document: &Value) -> Result<(Tokenizer, Renderer), Error> {
    let snapshot = Snapshot::read(document)?;
    let problems = checks::problems(&rules.snapshot, &snapshot);
    if !problems.is_empty() {
        return Err(Error::Rejected(problems));
    }
    let tokenizer = Tokenizer::from_id(snapshot.tokenizer)
        .ok_or_else(|| Component::Tokenizer(snapshot.tokenizer.into()));
    let renderer = Renderer::from_id(snapshot.renderer)
        .ok_or_else(|| Component::Renderer(snapshot.renderer.into()));
    match (tokenizer, renderer) {
        (Ok(tokenizer), Ok(renderer)) => Ok((tokenizer, renderer)),
        (tokenizer, renderer) => {
            Err(Error::Unsupported(tokenizer.err().into_iter().chain(renderer.err()).collect()))
        }
    }
}

fn fit_or_refuse<'a>(
    rules: &Rules,
    layout: &Layout<'a>,
    conflicts: &[Record],
    excluded: &mut Vec<Exclusion<'a>>,
) -> Result<Draft<'a>, Refusal> {
    refusals::check(&rules.before_fitting, |check| check(&Admitted { layout, conflicts }))?;

    let fit = fitting::fit(layout);
    let omitted: Vec<_> = fit.omitted.iter().map(|&index| &layout.items[index]).collect();
    excluded.extend(omitted.iter().map(|item| Exclusion::of(item, "over_budget")));
    let draft = layout.draft(&fit.forms);

    let fitted = Fitted { snapshot: layout.snapshot, draft: &draft, omitted: &omitted };
    refusals::check(&rules.after_fitting, |check| check(&fitted))?;
    Ok(draft)
}
