//! What to do about a run that the adapter, more than the target, has kept from saying anything.

use super::output::say;
use crate::corpus::Corpus;
use crate::doctor::{Reach, witness_fix};
use crate::judge::{CONTROL, Outcome};
use crate::report::Dossier;
use crate::text::printable;
use crate::transcript::Happening;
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
        let selected = corpus.cases.iter().filter(|case| results().any(|own| own.id == case.id));
        let reach = Reach::of_each_suite(&selected.cloned().collect::<Vec<_>>(), hello);
        reach.iter().for_each(|suite| say(format_args!("\n{suite}")));
        say(
            "next: give the adapter the features that these cases need, and check it with `ra-bench doctor`",
        );
    } else if results().any(|result| result.outcome == Outcome::Inconclusive) {
        let runs = transcripts.values().flat_map(|own| own.runs());
        let happenings: Vec<_> = runs.flat_map(|(_, run)| run.happenings()).collect();
        let opened = |what: &Happening| matches!(what, Happening::Request { step: None, .. });
        let is_silent = happenings.iter().any(|(_, what)| opened(what))
            && !happenings
                .iter()
                .any(|(_, what)| matches!(what, Happening::Attempt(_) | Happening::Trouble { .. }));
        if is_silent && results().flat_map(|own| &own.findings).any(|own| own.check == CONTROL) {
            say(printable(&format!("no call reached the witness: {}", witness_fix(witness))));
        }
        say(
            "next: `ra-bench doctor`, with the same target, looks for what makes cases inconclusive",
        );
    }
}
