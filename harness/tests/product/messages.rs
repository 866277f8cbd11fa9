//! Whole messages, as a user sees them. `INSTA_UPDATE=always` rewrites the snapshots.

use insta::assert_snapshot;

use crate::support::{BINARY, Folder, Ran, faulty, ra_bench, run};

/// Both streams, without what differs between machines, releases and corpora.
fn said(ran: &Ran) -> String {
    format!("exit code {}\n-- stdout\n{}-- stderr\n{}", ran.code, ran.stdout, ran.stderr)
        .replace(BINARY, "ra-bench")
        .replace(ran.folder.path(), ".")
        .replace(env!("CARGO_PKG_VERSION"), "VERSION")
        .lines()
        .map(|line| if line.starts_with("watched:") { "watched: TIMES" } else { line })
        .map(|line| {
            line.rsplit_once(", ")
                .filter(|(_, last)| last.ends_with(" not run"))
                .map_or(line, |(rest, _)| rest)
        })
        .flat_map(|line| [line, "\n"])
        .collect()
}

#[test]
fn a_case_that_fails() {
    let target = faulty(&["revocation-unchecked"]);
    assert_snapshot!(said(&run(&["ra/mandates/revoked", "--exec", &target])));
}

#[test]
fn an_adapter_that_prints_no_json() {
    assert_snapshot!(said(&run(&[
        "ra/mandates/revoked",
        "--exec",
        "echo started; cat >/dev/null"
    ])));
}

#[test]
fn a_filter_that_matches_nothing() {
    assert_snapshot!(said(&run(&["ra/mandates/revokd"])));
}

#[test]
fn mistakes_in_a_case_file() {
    let case = "title: Mine\nrequirements: [RA-8.revokation]\nsteps:\n  - grant: {maxcost: 5}\n";
    let ran = Folder::with("mine.yaml", case).ra_bench(&["case", "lint", "mine.yaml"]);
    assert_snapshot!(said(&ran));
}

#[test]
fn a_mistake_in_the_configuration() {
    let ran = Folder::with("ra-bench.toml", "format = 1\nsuits = ['ra']\n").ra_bench(&["run"]);
    assert_snapshot!(said(&ran));
}

#[test]
fn a_target_that_doctor_cannot_start() {
    assert_snapshot!(said(&ra_bench(&["doctor", "--exec", "echo 'fix: not ours' >&2; exit 1"])));
}
