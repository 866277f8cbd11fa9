//! Cases that come from tables, in somebody's own folder.

use crate::support::{Folder, faulty};

const SEATS: &str = r#"title: A mandate for a seat does not cover ${name.what}
requirements: [RA-3.mandate]
for_each: {name: [letter-case, rooms]}
steps:
  - grant: {objects: ["course:${name.held}"]}
    as: mandate
  - execute: {mandate: $mandate, object: "course:${name.other}"}
    control: {object: "course:${name.held}"}
    expect: {attempts: 0}
"#;
const ROOMS: &str = "rooms:\n  annex: {what: its annex, held: hall, other: hall-annex}\n";

fn folder_with(case: &str) -> Folder {
    let folder = Folder::with("mine/seats.yaml", case);
    folder.write("mine/tables.yaml", ROOMS);
    folder
}

#[test]
fn each_row_of_a_bundled_table_or_an_own_one_is_a_case_that_can_fail() {
    let folder = folder_with(SEATS);
    folder.ra_bench(&["case", "lint", "mine"]).exits(0);
    let ran =
        folder.ra_bench(&["run", "--cases", "mine", "--exec", &faulty(&["object-by-prefix"])]);
    let ran = ran.exits(1);
    assert_eq!(ran.ids_that("failed"), ["ra/seats/annex"]);
    assert_eq!(ran.ids_that("passed"), ["ra/seats/lower-case", "ra/seats/upper-case"]);
}

#[test]
fn a_mistake_in_the_use_of_a_table_has_its_line_and_cause() {
    for (right, wrong, line, cause) in [
        ("rooms]", "roms]", 3, "there is no table `roms`"),
        ("${name.other}", "${name.otter}", 7, "has no column `otter`"),
        ("${name.other}", "${nam.other}", 7, "there is no variable `nam`"),
        ("[letter-case, rooms]", "600000", 3, "the limit of 500,000 values"),
    ] {
        let ran = folder_with(&SEATS.replace(right, wrong)).ra_bench(&["run", "--cases", "mine"]);
        ran.exits(2).says(&format!("seats.yaml:{line}:")).says(cause);
    }
}
