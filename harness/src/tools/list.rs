//! `ra-bench list`

use serde_json::{Value, json};

use crate::corpus::{Corpus, Selection, SelectionError};
use crate::model::{Case, Requirement};
use crate::util::text::{count, printable};

/// A longer id sticks out.
const MAX_COLUMN_WIDTH: usize = 200;

/// One case or requirement, in both forms of output.
pub struct Row {
    json: Value,
    columns: [String; 3],
}

fn case_row(case: &Case) -> Row {
    let Case { id, suite, group, title, requirements, level, draft, file, .. } = case;
    let weight = if draft.is_some() { "draft".into() } else { level.to_string() };
    Row {
        json: json!({
            "id": id, "suite": suite, "group": group, "level": level, "title": title,
            "requirements": requirements, "draft": draft, "file": file,
        }),
        columns: [id.clone(), weight, title.clone()],
    }
}

fn requirement_row(requirement: &Requirement, corpus: &Corpus) -> Row {
    let Requirement { id, level, summary, untestable, .. } = requirement;
    let citing = |case: &&Case| case.counts_for(id);
    let cases: Vec<&str> = corpus.cases.iter().filter(citing).map(|case| &*case.id).collect();
    let (coverage, text) = match untestable {
        Some(why) if cases.is_empty() => ("untestable".into(), format!("{summary} [{why}]")),
        _ if cases.is_empty() => ("no case".into(), summary.clone()),
        _ => (count(cases.len(), "case"), summary.clone()),
    };
    let mut json = json!(requirement);
    json["cases"] = json!(cases);
    Row { json, columns: [id.clone(), format!("{:<8}  {coverage}", level.to_string()), text] }
}

pub fn table(rows: &[Row]) -> String {
    let lines: Vec<_> =
        rows.iter().map(|row| row.columns.each_ref().map(|text| printable(text))).collect();
    let [first, second] = [0, 1].map(|column| {
        let widths = lines.iter().map(|line| line[column].chars().count());
        widths.max().unwrap_or(0).min(MAX_COLUMN_WIDTH)
    });
    lines
        .iter()
        .map(|[id, weight, text]| format!("{id:first$}  {weight:second$}  {text}\n"))
        .collect()
}

pub fn cases(corpus: &Corpus, selection: &Selection) -> Result<Vec<Row>, SelectionError> {
    Ok(selection.apply(&corpus.cases)?.iter().map(case_row).collect())
}

pub fn requirements(corpus: &Corpus, selection: &Selection) -> Result<Vec<Row>, SelectionError> {
    let cases = selection.is_partial().then(|| selection.apply(&corpus.cases)).transpose()?;
    let listed = corpus.requirements.iter().filter(|Requirement { id, suite, .. }| match &cases {
        Some(cases) => cases.iter().any(|case| case.requirements.contains(id)),
        None => selection.suites.is_empty() || selection.suites.contains(suite),
    });
    Ok(listed.map(|requirement| requirement_row(requirement, corpus)).collect())
}

pub fn as_json(rows: Vec<Row>) -> String {
    format!("{:#}\n", Value::from_iter(rows.into_iter().map(|row| row.json)))
}
