//! A few real cases that between them use every declared feature. Each has to come to a verdict.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use ra_bench_schemas::protocol::Hello;

use super::diagnosis::{Diagnosis, Problem};
use crate::model::{COMPLETE, Case, CaseResult, Control, Level, Need, Outcome};
use crate::run::judge::skip_reason;
use crate::util::text::{count, joined};

/// From the cases of one suite.
pub fn choose(cases: &[Case], hello: &Hello) -> Vec<Case> {
    let runnable =
        cases.iter().filter(|case| case.draft.is_none() && skip_reason(case, hello).is_none());
    let candidates: Vec<_> = runnable.map(|case| (case, features(case, hello))).collect();
    let (mut chosen, mut used) = (Vec::new(), BTreeSet::new());
    loop {
        // A control shows up a target that refuses everything.
        let best = candidates.iter().min_by_key(|(case, own)| {
            let (is_must, has_control) =
                (case.level == Level::Must, case.scenario.control() != Control::None);
            let new = own.difference(&used).count();
            (Reverse((new > 0, is_must, has_control, new)), case.scenario.needs(hello).len())
        });
        match best.filter(|(_, own)| chosen.is_empty() || !own.is_subset(&used)) {
            Some((case, own)) => {
                used.extend(own);
                chosen.push((*case).clone());
            }
            None => return chosen,
        }
    }
}

fn features(case: &Case, hello: &Hello) -> BTreeSet<&'static str> {
    let needs = case.scenario.needs(hello).into_iter();
    needs.filter(|need| !Need::LIMITS.contains(need)).map(|need| need.feature).collect()
}

/// Whether a case passed or failed is for `run` to say.
pub fn diagnose(suite: &str, hello: &Hello, played: &[(&Case, &CaseResult)]) -> Vec<Diagnosis> {
    let mut causes = BTreeSet::new();
    let problems: Vec<_> = (played.iter())
        .filter_map(|(_, result)| {
            let open = || result.findings.iter().filter(|own| own.outcome == Outcome::Inconclusive);
            // An error says more than the expectations that it left unmet.
            let finding = open().find(|own| own.check == COMPLETE).or(open().next())?;
            let (id, expected, seen) = (&result.id, &finding.expected, &finding.seen);
            let fix = "correct the adapter, or declare only what the target does; running that case alone shows more";
            let cause = format!("{id} is inconclusive\nexpected {expected}\nseen {seen}");
            causes.insert(seen).then(|| Diagnosis::Problem(Problem::caused_by(cause, fix)))
        })
        .collect();
    if !problems.is_empty() {
        return problems;
    }
    let used: BTreeSet<_> = played.iter().flat_map(|(case, _)| features(case, hello)).collect();
    let declared = hello.suites[suite].features.keys();
    let unused: Vec<_> = declared.filter(|name| !used.contains(name.as_str())).collect();
    let (cases, features) = (count(played.len(), "case"), count(used.len(), "feature"));
    let sound = Diagnosis::Sound(format!("{cases}, using {features}, could be judged"));
    let rest = (!unused.is_empty()).then(|| {
        Diagnosis::NotChecked(format!("no case within reach uses {}", joined(unused, ", ")))
    });
    [sound].into_iter().chain(rest).collect()
}
