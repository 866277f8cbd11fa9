//! What a report says was tested.

use ra_bench_schemas::digest::sha256_hex;
use serde_json::json;

use crate::support::{Folder, faulty};

const REPORT: &str = "reports/latest/report.json";

#[test]
fn the_build_and_the_attached_files_are_in_every_form_and_cannot_be_swapped() {
    let folder = Folder::with("src/adapter.py", "print()");
    let options = ["--build", "<b>1f3a</b>", "--attach", "src/adapter.py", "--exec", &faulty(&[])];
    let ran = folder.ra_bench(&[&["run", "ra/mandates/revoked"], &options[..]].concat()).exits(0);
    let digest = sha256_hex("print()");
    assert_eq!(
        ran.report["target"]["attachments"],
        json!([{"name": "adapter.py", "sha256": digest}])
    );
    for name in ["summary.md", "report.html", "junit.xml"] {
        let text = folder.read(&format!("reports/latest/{name}"));
        assert!(text.contains("1f3a") && text.contains(&digest), "{name}");
        // Markdown has it in a code span.
        assert!(!text.contains("<b>1f") || text.contains("`build: <b>1"), "{name}");
    }
    folder.ra_bench(&["report", "verify", REPORT]).exits(0);

    let sound = folder.read(REPORT);
    for (real, claimed) in [("1f3a", "2f3a"), (&*digest, &*sha256_hex(""))] {
        folder.write(REPORT, sound.replace(real, claimed));
        folder.ra_bench(&["report", "render", REPORT]);
        folder.ra_bench(&["report", "verify", REPORT]).exits(1);
    }
}

#[test]
fn a_file_that_cannot_be_attached_stops_the_run() {
    for (path, why) in [("missing.py", "cannot attach"), (".", "not a file")] {
        Folder::new().ra_bench(&["run", "--attach", path, "--exec", "true"]).exits(2).says(why);
    }
}
