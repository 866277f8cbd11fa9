use crate::support::{Folder, ra_bench};

const REVOKED: &str = "title: Revoked
requirements: [RA-8.revocation]
steps:
  - grant: {actions: [create_enrollment], max_cost: 5}
    as: mandate
  - revoke: {mandate: $mandate}
    control: omit
  - execute: {mandate: $mandate}
    expect: {attempts: 0}
";

/// Lint finds just these: each a place and a part of the cause.
#[track_caller]
fn finds(files: &[(&str, &str)], expected: &[(&str, &str)]) {
    let folder = Folder::new();
    files.iter().for_each(|(name, text)| folder.write(name, text));
    let ran = folder.ra_bench(&["case", "lint", "."]).exits(i32::from(!expected.is_empty()));
    let found: Vec<_> = ran.stdout.lines().filter_map(|line| line.strip_prefix("./")).collect();
    assert_eq!(found.len(), expected.len(), "{}", ran.stdout);
    for (line, (place, cause)) in found.iter().zip(expected) {
        assert!(line.starts_with(&format!("{place}: ")) && line.contains(cause), "{}", ran.stdout);
    }
}

fn case(requirement: &str, steps: &[&str]) -> String {
    format!("title: t\nrequirements: [{requirement}]\nsteps:\n  - {}\n", steps.join("\n  - "))
}

#[test]
fn every_mistake_of_every_file_is_reported_once() {
    let several = REVOKED
        .replace("[RA-8.revocation]", "[RA-8.revokation, NONE]")
        .replace("max_cost", "maxcost")
        .replace("execute: {mandate: $mandate}", "execute: {mandate: $other}");
    let rows = "title: t\nrequirements: [R-9]\nitems: [{id: a, then: gone}, {id: $id, like: x}]\n\
                variations: {one: {id: b}, two: {id: c}}\n";
    let requirements =
        "suite: ra\nrequirements:\n  - {id: OWN-1, section: a, level: shall, summary: s}\n";
    finds(
        &[
            ("a.yaml", &several),
            ("b.yaml", rows),
            ("c.yaml", &case("SGS-001", &["sign: {frnt: {}}", "execute: {}"])),
            (
                "d.yaml",
                &REVOKED.replace("RA-8.revocation", "OWN-1").replace("    control: omit\n", ""),
            ),
            ("e.yaml", "title: [\n"),
            ("requirements.yaml", requirements),
        ],
        &[
            ("a.yaml:2:16", "unknown requirement `RA-8.revokation`"),
            ("a.yaml:2:33", "unknown requirement `NONE`"),
            ("a.yaml:4:43", "unknown key `maxcost`"),
            ("a.yaml:8:5", "`$other` is not bound"),
            ("b.yaml:3:17", "\"gone\" is not"),
            ("b.yaml:3:30", "say with `like`"),
            ("c.yaml:4:12", "unknown key `frnt`"),
            ("d.yaml:8:5", "a refusal with no control"),
            ("e.yaml:1:8", ""),
            ("requirements.yaml:3:29", "unknown variant `shall`"),
        ],
    );
}

#[test]
fn a_refusal_needs_a_control_even_in_a_draft() {
    let unsigned = "edit: {front: {governance: {signature: null}}}";
    let blocked = "{execute: {}, expect: {blocked: [format, signature]}}";
    finds(
        &[
            (
                "action.yaml",
                &case("ACT-2.block", &["{submit: {policy: block}, expect: {calls: 0}}"]),
            ),
            ("ra.yaml", &format!("{}draft: later", REVOKED.replace("    control: omit\n", ""))),
            ("sgs.yaml", &case("SGS-001", &["sign: {}", unsigned, blocked])),
        ],
        &[
            ("action.yaml:4:31", "no control"),
            ("ra.yaml:8:5", "no control"),
            ("sgs.yaml:6:19", "no control"),
        ],
    );
}

#[test]
fn a_row_that_lacks_a_column_is_found() {
    let rows = case(
        "RA-8.scope",
        &[
            "{grant: {}, as: m}",
            "{execute: {mandate: $m, object: $object}, control: {object: null}, expect: {attempts: 0}}",
        ],
    ) + "variations: {full: {object: 'course:X'}, short: {}}";
    finds(&[("a.yaml", &rows)], &[("a.yaml:5:29", "`$object` is not bound by a column")]);
}

#[test]
fn a_case_has_to_assert_something() {
    let (grant, execute) = ("{grant: {}, as: m}", "execute: {mandate: $m}");
    let vacuous = "{execute: {mandate: $m}, expect: {status: any, attempts: {at_least: 0}}}";
    finds(
        &[
            ("a.yaml", &case("RA-8.revocation", &[grant])),
            ("b.yaml", &case("RA-8.usable", &[grant, execute])),
            ("c.yaml", &case("RA-8.usable", &[grant, vacuous])),
            (
                "d.yaml",
                &REVOKED
                    .replace("    expect: {attempts: 0}\n", "")
                    .replace("revoke: {mandate: $mandate}", "wait: {}"),
            ),
            ("e.yaml", &case("ACT-3.valid", &["validate: {}"])),
        ],
        &["a.yaml:1:1", "b.yaml:1:1", "c.yaml:1:1", "d.yaml:1:1", "e.yaml:1:1"]
            .map(|at| (at, "asserts nothing")),
    );
}

#[test]
fn a_case_may_leave_its_requirement_to_an_invariant() {
    let steps = ["{grant: {}, as: m}", "execute: {mandate: $m}", "execute: {mandate: $m}"];
    finds(
        &[("a.yaml", &case("RA-8.scope", &steps)), ("b.yaml", &case("RA-8.bounded", &steps[..1]))],
        &[],
    );
}

#[test]
fn a_duplicate_is_found_however_it_is_spelt() {
    let respelt = "requirements: [RA-17.8]\ntitle: Another\nsteps:
  - {as: m, grant: {max_cost: 5.0, facts: [], actions: ['create_enrollment']}}
  - {control: omit, revoke: {passage: $m}}
  - {execute: {mandate: $m}, expect: {attempts: 0}}\n";
    let item = |fields: &str| format!("title: t\nrequirements: [R-2]\nitems: [{{{fields}}}]\n");
    let rows = item("id: a, relevance: $r")
        + "variations: {x: {r: 0.3}, y: {r: 0.30}, z: {r: {raw: '3e-1'}}}";
    finds(
        &[
            ("a.yaml", REVOKED),
            ("b.yaml", respelt),
            ("c.yaml", &REVOKED.replace("max_cost: 5", "max_cost: 6")),
            ("d.yaml", &item("id: a, tier: droppable, lineage: extracted")),
            ("e.yaml", &item("lineage: extracted, tier: droppable, id: a")),
            ("f.yaml", &rows),
        ],
        &[
            ("b.yaml:2:1", "duplicate of `ra/a`"),
            ("e.yaml:1:1", "duplicate of `cwa/d`"),
            ("f.yaml:4:27", "duplicate of `cwa/f/x`"),
        ],
    );
}

#[test]
fn only_a_draft_may_be_beyond_the_reference() {
    let wrong = |status| {
        case(
            "ACT-3.valid",
            &[&format!("{{validate: {{patch: {{action: {status}}}}}, expect: {{status: ok}}}}")],
        )
    };
    finds(
        &[
            ("a.yaml", &wrong("null")),
            ("b.yaml", &format!("{}draft: later", wrong("[]"))),
            ("c.yaml", &REVOKED.replace("execute: {", "execute: {cost: 6, ")),
        ],
        &[("a.yaml:4:41", "failed"), ("c.yaml:9:5", "inconclusive")],
    );
}

#[test]
fn text_from_a_case_stays_text() {
    let folder = Folder::with("a\x1b[2J.yaml", "title: t\nrequirements: [\"\\e[2J\"]\n");
    let ran = folder.ra_bench(&["case", "lint", "."]).exits(1);
    assert!(
        !ran.says(r"a\u{1b}[2J.yaml:2:16: unknown requirement `\u{1b}[2J`").stdout.contains('\x1b')
    );
}

#[test]
fn nothing_to_lint_is_bad_usage() {
    ra_bench(&["case", "lint", "missing"]).exits(2).says("No such file");
    ra_bench(&["case", "lint", "."]).exits(2).says("no cases here");
}
