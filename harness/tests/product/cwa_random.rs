//! The reference beside the CWA authors' assembler, on generated snapshots.

use crate::support::Folder;
use crate::third_party::cwa_authors_adapter;

#[test]
#[ignore = "scripts/trials runs it"]
fn trial_the_authors_assembler_differs_only_in_one_number_spelling() {
    let folder = Folder::new();
    let ran = folder.explore("--runs 400", &["--exec-once", &cwa_authors_adapter()]).exits(1);

    // docs/cwa.md records this difference: a double halfway between its two shortest spellings.
    let cases = folder.explored("cwa");
    let [(name, case)] = &cases[..] else { panic!("{}", ran.stdout) };
    let case: serde_json::Value = serde_saphyr::from_str(case).unwrap();
    assert_eq!(name, "trace-context");
    assert_eq!(case["items"][0]["relevance"].as_f64().unwrap().fract(), 0.25);

    // 29 exclusion codes, 6 refusal codes and rejection.
    let (_, reached) = ran.stdout.split_once("  exclusions").unwrap();
    let (reached, _) = reached.split_once("\n\n").unwrap();
    let counts = reached.split([' ', ',', '\n']).filter(|word| word.parse::<usize>().is_ok());
    assert_eq!(counts.count(), 36, "{reached}");
}
