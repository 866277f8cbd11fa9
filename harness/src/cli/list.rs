//! `ra-bench list`

use serde_json::{Value, json};

use super::document::print;
use super::exit::{Exit, Unusable};
use super::selection::SelectionArguments;
use crate::corpus::{Case, Corpus, Requirement};
use crate::text::{count, printable};

/// A longer id sticks out.
const MAX_COLUMN_WIDTH: usize = 200;

#[derive(clap::Args)]
pub struct Arguments {
    /// List requirements, each with the number of cases that cite it
    #[arg(long)]
    requirements: bool,

    /// Print a JSON array
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    selection: SelectionArguments,
}

struct Row {
    json: Value,
    columns: [String; 3],
}

pub fn list(arguments: &Arguments) -> Result<Exit, Unusable> {
    let corpus = arguments.selection.corpus()?;
    let selection = arguments.selection.selection();
    let selected = || selection.apply(&corpus.cases).map_err(Unusable::new);
    let rows: Vec<Row> = if arguments.requirements {
        let cases = selection.is_partial().then(selected).transpose()?;
        let listed =
            corpus.requirements.iter().filter(|Requirement { id, suite, .. }| match &cases {
                Some(cases) => cases.iter().any(|case| case.requirements.contains(id)),
                None => selection.suites.is_empty() || selection.suites.contains(suite),
            });
        listed.map(|requirement| requirement_row(requirement, &corpus)).collect()
    } else {
        selected()?.iter().map(case_row).collect()
    };
    if arguments.json {
        print(format_args!("{:#}\n", Value::from_iter(rows.into_iter().map(|row| row.json))))?;
    } else {
        print(table(&rows))?;
    }
    Ok(Exit::Success)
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

fn table(rows: &[Row]) -> String {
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
