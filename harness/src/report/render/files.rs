//! The files that people and CI read.

use super::{badge, html, junit, markdown};
use crate::report::store::FullReport;

/// A file that every run writes beside `report.json`.
pub struct ReportFile {
    pub file_name: &'static str,
    /// A pure function, so that `report verify` can tell an edited file.
    pub render: fn(&FullReport) -> String,
}

pub const REPORT_FILES: &[ReportFile] = &[
    ReportFile { file_name: "report.html", render: html::render },
    ReportFile { file_name: "junit.xml", render: |full_report| junit::render(&full_report.report) },
    ReportFile {
        file_name: "summary.md",
        render: |full_report| markdown::render(&full_report.report),
    },
    ReportFile { file_name: "badge.svg", render: |full_report| badge::render(&full_report.report) },
];
