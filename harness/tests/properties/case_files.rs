//! A case file is refused with a position, or else can be played and judged.

use std::sync::LazyLock;

use proptest::prelude::*;
use ra_bench::corpus::CaseReader;
use ra_bench::model::{Case, Outcome, Transcripts};
use ra_bench::suites;
use ra_bench::util::diagnostics::LoadError;
use ra_bench::util::yaml::Document;

use super::damage::{damage, typos};
use super::samples::{Sample, sample};
use super::seeded;
use super::transcripts::play_and_judge;

static READER: LazyLock<CaseReader> = LazyLock::new(|| CaseReader::new(suites::ALL).unwrap());

/// The file, and the one case that its tables make of it. Without tables, those are the same.
fn texts_of(sample: &Sample) -> [String; 2] {
    // With a twin, the text would be two cases.
    let text = sample.case.source.as_ref().unwrap().text().replace("also_from_policy: true\n", "");
    let (file, case) = text.split_at(text.find("\n# With the rows").unwrap_or(0));
    [if file.is_empty() { case } else { file }, case].map(String::from)
}

fn text_of(sample: &Sample) -> String {
    let [_, case] = texts_of(sample);
    case
}

pub fn read(sample: &Sample, text: String) -> Option<Case> {
    let lines = text.split(['\n', '\r']).count();
    match READER.read(&format!("{}/a.yaml", sample.case.suite), text) {
        Ok(case) => {
            play_and_judge(&case, &sample.transcripts);
            assert_ne!(play_and_judge(&case, &Transcripts::default()), Outcome::Passed);
            Some(case)
        }
        Err(error) => {
            for error in LoadError::in_order([error]) {
                let is_placed = error.line_and_column().is_some_and(|(line, _)| line <= lines + 1);
                assert!(is_placed || error.cause() == "expected one case", "{error}");
                assert!(!error.to_string().contains(['\x1b', '\r']), "{error}");
            }
            None
        }
    }
}

#[test]
fn a_case_in_another_suites_folder_finds_its_own_shared_files() {
    let case = READER.read("ra/a.yaml", "title: t\nrequirements: [R-16]\n".into());
    assert_eq!(case.unwrap().suite, "cwa");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn with_other_values(sample in sample(), damage in damage()) {
        let document = Document::parse(String::new(), text_of(sample)).unwrap();
        let mut content = document.root().value.clone();
        damage.apply(&mut content);
        read(sample, format!("{content:#}"));
    }

    #[test]
    fn with_typos(sample in sample(), typos in typos(), which in 0..2usize) {
        let mut bytes = texts_of(sample)[which].clone().into_bytes();
        typos.apply(&mut bytes);
        read(sample, String::from_utf8_lossy(&bytes).into());
    }

    #[test]
    fn line_ends_and_blank_lines_change_nothing(sample in sample(), blank in "(\n|\r\n| \n){0,3}") {
        let text = text_of(sample).replace('\n', "\r\n") + &blank;
        let case = read(sample, text).unwrap();
        prop_assert!(case.scenario.identity() == sample.case.scenario.identity());
    }
}
