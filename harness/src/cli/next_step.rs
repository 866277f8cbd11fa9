//! What to do about a run that the adapter, more than the target, has kept from saying anything.

use std::collections::HashSet;

use super::output::say;
use crate::corpus::Corpus;
use crate::doctor::{Reach, witness_fix};
use crate::judge::{CONTROL, Outcome};
use crate::report::{Dossier, Gate};
use crate::text::printable;
use crate::transcript::{Happening, Line};
use crate::witness::WitnessOptions;

pub fn suggest(
    corpus: &Corpus,
    Dossier { report, transcripts }: &Dossier,
    witness: &WitnessOptions,
) {
    let Some(hello) = report.target.hello.as_ref().filter(|_| !report.run.interrupted) else {
        return;
    };
    let results = || report.results.iter();
    if !report.results.is_empty() && results().all(|result| result.outcome == Outcome::Skipped) {
        let ids: HashSet<_> = results().map(|own| &own.id).collect();
        let selected = corpus.cases.iter().filter(|case| ids.contains(&case.id));
        let reach = Reach::of_each_suite(&selected.cloned().collect::<Vec<_>>(), hello);
        reach.iter().for_each(|suite| say(format_args!("\n{suite}")));
        say(
            "next: give the adapter the features that these cases need, and check it with `ra-bench doctor`",
        );
    } else if results().any(|result| result.outcome == Outcome::Inconclusive) {
        let any_event = |is_it: fn(&Happening) -> bool| {
            let has_it = |line: &Line| {
                line.load().runs().any(|(_, run)| run.happenings().any(|(_, what)| is_it(what)))
            };
            transcripts.values().any(has_it)
        };
        if results().flat_map(|own| &own.findings).any(|own| own.check == CONTROL)
            && !any_event(|what| matches!(what, Happening::Attempt(_) | Happening::Trouble { .. }))
            && any_event(|what| matches!(what, Happening::Request { step: None, .. }))
        {
            say(printable(&format!("no call reached the witness: {}", witness_fix(witness))));
        }
        say(
            "next: `ra-bench doctor`, with the same target, looks for what makes cases inconclusive",
        );
    } else if report.gate == Gate::Undecided && report.obstacles().is_empty() {
        say(
            "next: to accept the absent features, add `--baseline baseline.toml --update-baseline`",
        );
    }
}
