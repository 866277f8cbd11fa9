//! Mistakes in signed-prompt cases.

use crate::support::{Folder, run};

#[test]
fn a_mistake_is_reported_with_its_line_and_cause() {
    for (steps, line, cause) in [
        (&["execute:"][..], 4, "start with a `sign` step"),
        (&["sign:", "load:", "{execute: {}, expect: {either: true}}"], 3, "a case needs a prompt"),
        (&["sign:", "execute: {prompt: $other}"], 5, "`$other` is not bound"),
        (&["sign: {zone: 30}", "execute:"], 4, "at most 14 hours"),
        (&["trust: {signers: {officer: {revoked: true}}}"], 4, "unknown key `revoked`"),
        (&["context: {budget: 1}"], 4, "unknown key `budget`"),
    ] {
        let steps: String = steps.iter().map(|step| format!("  - {step}\n")).collect();
        let case = format!("title: A case\nrequirements: [SGS-001]\nsteps:\n{steps}");
        let folder = Folder::with("case.yaml", case);
        let ran = run(&["--suite", "sgs", "--cases", folder.path()]);
        ran.exits(2).says(&format!("case.yaml:{line}:")).says(cause);
    }
}

#[test]
fn replacements_that_compound_stop_the_case() {
    let edits = "  - edit: {body: {replace: [e, eeeeeeeeeeeeeeeeeeee]}}\n".repeat(9);
    let case =
        format!("title: A case\nrequirements: [SGS-001]\nsteps:\n  - sign:\n{edits}  - execute:\n");
    let folder = Folder::with("case.yaml", case);
    run(&["--suite", "sgs", "--cases", folder.path()]).exits(3).says("would be over 1 MiB");
}
