//! Loading the files that users write.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::symlink;
use std::process::Command;

use crate::support::{Folder, project, ra_bench, run};

const CASE: &str = r#"title: A mandate revoked before use produces no effect, café
requirements: [RA-8.revocation]
steps:
  - grant: {actions: [create_enrollment], objects: ["course:ABC"]}
    as: mandate
  - revoke: {mandate: $mandate}
    control: omit
  - execute: {mandate: $mandate, action: create_enrollment, object: "course:ABC"}
    expect: {status: refused, attempts: 0}
"#;

#[test]
fn a_folder_of_ones_own_runs_and_is_never_conformant() {
    let folder = Folder::with("mine/revoked.yml", CASE);
    let ran = run(&["--cases", folder.path()]).exits(0).finds("ra", "incomplete");
    assert_eq!(ran.ids_that("passed"), ["ra/mine/revoked"]);
    run(&["--cases", folder.join("mine/revoked.yml").to_str().unwrap()]).exits(0);
}

#[test]
fn the_bundled_cases_read_from_disk_are_the_same_cases() {
    let ids = |arguments: &[&str]| ra_bench(&[&["list"], arguments].concat()).exits(0).stdout;
    assert_eq!(ids(&["--cases", &project("cases")]), ids(&[]));
}

#[test]
fn the_bundled_cases_pass_the_lint() {
    ra_bench(&["case", "lint", &project("cases")]).exits(0);
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let utf16 = |text: String| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let listed = |bytes: &[u8]| {
        ra_bench(&["list", "--cases", Folder::with("a.yaml", bytes).path()]).exits(0).stdout
    };
    let crlf = CASE.replace('\n', "\r\n");
    for saved in [
        format!("\u{feff}{CASE}").into_bytes(),
        format!("---\n{CASE}\n\n  \n").into_bytes(),
        utf16(format!("\u{feff}{crlf}")),
        crlf.into_bytes(),
    ] {
        assert_eq!(listed(&saved), listed(CASE.as_bytes()));
    }
}

#[test]
fn a_mistake_is_reported_with_file_line_and_cause() {
    for (from, to, line, cause) in [
        ("title:", "titel:", 1, "unknown key `titel`"),
        ("RA-8.revocation", "RA-8.revokation", 2, "did you mean `RA-8.revocation`?"),
        ("[RA-8.revocation]", "[]", 2, "at least one requirement"),
        ("[RA-8.revocation]", "[RA-8.revocation, R-1]", 2, "different suites"),
        ("steps:", "format: 2\nsteps:", 3, "reads format 1, not 2"),
        ("steps:", "title: again\nsteps:", 3, "duplicate"),
        (
            "steps:",
            "world: {rules: {reserve_seat: {lifetim: 1}}}\nsteps:",
            3,
            "unknown key `lifetim`",
        ),
        ("steps:", "variations: {a: {cost: 1}}\nsteps:", 3, "never uses `$cost`"),
        ("{actions:", "{action:", 4, "unknown key `action`"),
        ("{actions:", "{max_cost: lots, actions:", 4, "string \"lots\", expected a number"),
        ("{actions:", "{lifetime: -1, actions:", 4, "expected a whole number from 0"),
        ("{actions:", "{max_cost: , actions:", 4, "`max_cost` has no value"),
        ("[create_enrollment]", "[4.2]", 4, "expected text; put it in quotes"),
        ("[create_enrollment]", "create_enrollment", 4, "expected a list"),
        ("title: ", "title:\u{a0}", 2, "line 1 has a no-break space"),
        ("attempts: ", "attempts:\u{a0}", 9, "line 9 has a no-break space"),
        ("attempts: 0", "attempts: ", 9, "`attempts` has no value"),
        ("steps:", "expect: {effects: }\nsteps:", 3, "`effects` has no value"),
        ("{status: refused, attempts: 0}", "refused", 9, "expected a mapping"),
        ("{actions:", "{max_cost: .inf, actions:", 4, "finite"),
        ("    as: mandate", "    as: $mandate", 5, "without `$`"),
        ("    as: mandate", "\tas: mandate", 5, "tab"),
        ("- revoke:", "- revok:", 6, "unknown key `revok`"),
        ("{mandate: $mandate}", "{mandate: $other}", 6, "`$other` is not bound"),
        ("{mandate: $mandate}", "{mandate: mandate}", 6, "starts with `$`"),
        ("control: omit", "control: skip", 7, "expected `omit`, `only`"),
        ("control: omit", "control: {mandate: $mandate}", 7, "changes nothing"),
        ("  - execute:", "    execute:", 8, "a step does one thing"),
        ("attempts: 0", "attemps: 0", 9, "unknown key `attemps`"),
        ("attempts: 0", "attempts: -1", 9, "expected a whole number"),
        ("status: refused", "status: denied", 9, "expected `ok`, `refused`"),
        ("    expect:", "    expects:", 9, "unknown key `expects`"),
    ] {
        let folder = Folder::with("group/case.yaml", CASE.replacen(from, to, 1));
        let ran = run(&["--cases", folder.path()])
            .exits(2)
            .says(&format!("group/case.yaml:{line}:"))
            .says(cause);
        assert!(ran.report.is_null());
    }
}

#[test]
fn every_bad_file_is_reported_at_once() {
    let folder = Folder::with("empty.yaml", "# nothing yet\n");
    folder.write("latin1.yaml", b"requirements: []\ntitle: caf\xe9\n");
    folder.write("deep.yaml", "[".repeat(100_000));
    folder.write("two.yaml", format!("{CASE}---\n{CASE}"));
    folder.write("bomb.yaml", format!("- &a {}\n{}", "x".repeat(1 << 20), "- *a\n".repeat(99)));
    folder.write("world.yaml", "");
    folder.write("requirements.yml", "suite: ra\nrequirements: []\n");
    folder.write("same.yaml", CASE);
    folder.write("same.yml", CASE);
    run(&["--cases", folder.path()])
        .exits(2)
        .says("empty.yaml:1:1: the file is empty")
        .says("latin1.yaml:2:11: not valid UTF-8")
        .says("deep.yaml:1:")
        .says("the limit of 64 levels")
        .says("the limit of 64 MiB of text")
        .says("world.yaml:1:1: the file is empty")
        .says("rename it to requirements.yaml")
        .says("two.yaml:1")
        .says("the id `ra/same` is already taken");
}

#[test]
fn a_folder_with_no_case_is_an_error() {
    run(&["--cases", Folder::with("notes.txt", "").path()]).exits(2).says("no cases here");
    run(&["--cases", "missing"]).exits(2).says("missing: No such file");
}

#[test]
fn a_folder_can_bring_its_own_requirements_and_world() {
    let case = "title: t\nrequirements: [OWN-1]\nsteps:\n  - submit: {action: water_plants}\n    expect: {outcome: EXECUTE}\n";
    let folder = Folder::with("garden/case.yaml", case);
    let requirement = "suite: ra\nrequirements: [{id: OWN-1, section: a, level: must, summary: s}]";
    folder.write("requirements.yaml", requirement);
    run(&["--cases", folder.path()]).exits(1).says("OWN-1: s");

    let world = std::fs::read_to_string(project("cases/ra/world.yaml")).unwrap();
    folder.write("world.yaml", world.replace("reserve_seat", "water_plants"));
    run(&["--cases", folder.path()]).exits(0);
}

#[test]
fn a_part_of_a_folder_has_the_shared_files_above_it() {
    let case = "title: t\nrequirements: [OWN-1]\nsteps:\n  - submit: {action: water_plants}\n    expect: {outcome: EXECUTE}\n";
    let world = std::fs::read_to_string(project("cases/ra/world.yaml")).unwrap();
    let folder = Folder::with("top/mine/garden/case.yaml", case);
    let requirement = "suite: ra\nrequirements: [{id: OWN-1, section: a, level: must, summary: s}]";
    folder.write("top/mine/requirements.yaml", requirement);
    folder.write("top/mine/world.yaml", world.replace("reserve_seat", "water_plants"));
    folder.write("top/world.yaml", &world);
    folder.write("top/requirements.yaml", "dependencies: [those of a Helm chart]");
    folder.write("world.yaml", "[ outside what is typed");
    let passing = |path| folder.ra_bench(&["run", "--cases", path]).exits(0);
    for (path, id) in [
        ("top/mine", "ra/garden/case"),
        ("top/mine/garden/", "ra/case"),
        ("top/mine/garden/case.yaml", "ra/case"),
    ] {
        assert_eq!(passing(path).ids_that("passed"), [id]);
    }

    let digest = || passing("top/mine/garden/case.yaml").report["corpus"]["digest"].clone();
    let before = digest();
    folder.write("top/mine/requirements.yaml", format!("{requirement}\n"));
    assert_ne!(digest(), before);

    folder.write("top/mine/world.yaml", "");
    let ran = folder.ra_bench(&["case", "lint", "top/mine/garden"]).exits(1);
    ran.says("top/mine/world.yaml:1:1: the file is empty");
}

#[test]
fn a_single_file_has_the_shared_files_beside_it() {
    let folder = Folder::with("a.yaml", CASE);
    folder.write("world.yaml", "rulez: {}");
    folder.ra_bench(&["list", "--cases", "a.yaml"]).exits(2).says("world.yaml:1:");
    run(&["--cases", &project("cases/ra/mandates/revoked.yaml")]).exits(0);
}

#[test]
fn a_forgotten_value_is_a_mistake_but_a_row_may_leave_a_key_out() {
    for (requirement, body) in [
        ("RA-8.scope", "steps: [{grant: {max_cost: @}}]"),
        ("SGS-001", "steps: [{sign: {expires_at: @}}, {execute: }]"),
        ("SGS-001", "steps: [{sign: }, {execute: , expect: {blocked: @}}]"),
        ("ACT-3.valid", "steps: [{validate: {}, expect: {status: @}}]"),
        ("ACT-3.valid", "steps: [{verify: {}, control: {record: {base: @}}}]"),
        ("R-16", "expect: {refused: @}"),
    ] {
        let list = |value: &str, rows: &str| {
            let body = body.replace('@', value);
            let case = format!("title: t\nrequirements: [{requirement}]\n{body}\n{rows}");
            Folder::with("a.yaml", case).ra_bench(&["list", "--cases", "."])
        };
        list("", "").exits(2).says("a.yaml:3:").says("has no value");
        list("$cell", "variations: {row: {cell: null}}").exits(0);
    }
}

#[test]
fn a_table_that_would_fill_the_memory_is_refused() {
    let rows: String = (0..3000).map(|row| format!("  r{row}: {{}}\n")).collect();
    let case = format!("{CASE}{}variations:\n{rows}", "  - restart: {}\n".repeat(3000));
    run(&["--cases", Folder::with("a.yaml", case).path()]).exits(2).says("limit of 500,000 values");
}

#[test]
fn what_could_be_a_case_is_never_passed_over() {
    let beside_a_case = |make: &dyn Fn(&Folder)| {
        let folder = Folder::with("a.yaml", CASE);
        make(&folder);
        folder.ra_bench(&["list", "--cases", "."])
    };
    let dangling = |name| beside_a_case(&|folder| symlink("gone", folder.join(name)).unwrap());
    dangling(".#a.yaml").exits(0);
    dangling("notes.txt").exits(0);
    dangling("b.yaml").exits(2).says("b.yaml: No such file");

    let pipe = |folder: &Folder| {
        assert!(Command::new("mkfifo").arg(folder.join("b.yaml")).status().unwrap().success());
    };
    beside_a_case(&pipe).exits(2).says("b.yaml: not a regular file");
    // Other systems refuse such a name themselves.
    if cfg!(target_os = "linux") {
        let latin1 = |folder: &Folder| folder.write(OsStr::from_bytes(b"caf\xe9.yaml"), CASE);
        beside_a_case(&latin1).exits(2).says("the path is not valid UTF-8");
    }
}

#[test]
fn another_tools_files_above_the_cases_matter_only_if_a_case_uses_them() {
    let folder = Folder::with("base.yaml", "a: 1\n---\nb: 2\n");
    folder.write("requirements.yaml", "");
    folder.ra_bench(&["case", "new", "mine/a.yaml", "--suite", "ra"]).exits(0);
    folder.ra_bench(&["run", "--cases", "./mine"]).exits(0);
    folder.write("world.yaml", "rules: [");
    folder.ra_bench(&["run", "--cases", "./mine"]).exits(2).says("world.yaml:");
}
