//! The files that people and CI read.

use super::{badge, html, junit, markdown};
use crate::report::store::Dossier;

/// A file that every run writes beside `report.json`.
pub struct Form {
    pub file_name: &'static str,
    /// A pure function, so that `report verify` can tell an edited file.
    pub render: fn(&Dossier) -> String,
}

pub const FORMS: &[Form] = &[
    Form { file_name: "report.html", render: html::render },
    Form { file_name: "junit.xml", render: |dossier| junit::render(&dossier.report) },
    Form { file_name: "summary.md", render: |dossier| markdown::render(&dossier.report) },
    Form { file_name: "badge.svg", render: |dossier| badge::render(&dossier.report) },
];
