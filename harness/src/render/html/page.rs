//! The whole page, from its sections.

use serde::Serialize;

use super::engine;
use super::matrix::Matrix;
use super::provenance::Provenance;
use super::troubles::Troubles;
use super::untested::Untested;
use super::verdicts::{GateView, SuiteVerdict};
use crate::report::Dossier;

#[derive(Serialize)]
struct Page<'a> {
    verdicts: Vec<SuiteVerdict<'a>>,
    gate: GateView<'a>,
    matrix: &'a Matrix<'a>,
    troubles: &'a Troubles<'a>,
    untested: Untested<'a>,
    provenance: Provenance<'a>,
}

pub fn render(dossier: &Dossier) -> String {
    let report = &dossier.report;
    let troubles = Troubles::of(dossier);
    let matrix = Matrix::of(report, &troubles.ids());
    engine::fill(Page {
        verdicts: SuiteVerdict::all(report, &matrix),
        gate: GateView::of(report),
        matrix: &matrix,
        troubles: &troubles,
        untested: Untested::of(report, &matrix),
        provenance: Provenance::of(report),
    })
}
