//! A folder that is no part of the project, from its first file to a report.

use crate::support::Folder;

const CASES: &str = "règles de l'école";

const REQUIREMENTS: &str = "suite: ra
requirements:
  - id: ÉCOLE-1
    section: '1'
    level: must
    summary: Une inscription annulée reste sans effet.
";

fn for_windows(text: &str) -> String {
    format!("\u{feff}{}", text.replace('\n', "\r\n"))
}

#[test]
fn it_is_written_linted_run_and_explained() {
    let utf16: Vec<u8> =
        for_windows(REQUIREMENTS).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let folder = Folder::with(&format!("{CASES}/requirements.yaml"), utf16);
    let (file, id) = (format!("{CASES}/mes cas/annulée.yaml"), "ra/mes cas/annulée");
    folder.ra_bench(&["case", "new", &file, "--requirement", "ÉCOLE-1"]).exits(0);
    assert!(folder.join(CASES).join("case.schema.json").is_file());
    let written = folder.read(&file);

    folder.write(&file, for_windows(&written.replace("{attempts: 0}", "{attempts: aucun}")));
    let last_line = written.lines().count();
    folder.ra_bench(&["case", "lint", CASES]).exits(1).says(&format!("{file}:{last_line}:14: "));

    folder.write(&file, for_windows(&written));
    folder.ra_bench(&["case", "lint", CASES]).exits(0).says("No problem in 1 case.");
    let ran = folder.ra_bench(&["run", "--cases", CASES]).exits(0).finds("ra", "incomplete");
    assert_eq!(ran.ids_that("passed"), [id]);
    assert_eq!(ran.results()[0]["requirements"][0], "ÉCOLE-1");
    for subject in [id, "ÉCOLE-1"] {
        let ran = folder.ra_bench(&["explain", subject, "--cases", CASES]).exits(0);
        assert!(!ran.says("Une inscription annulée").says("ra.revoke").stdout.contains("\\r"));
    }
}
