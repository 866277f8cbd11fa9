//! `ra-bench list`

use std::io::{self, Write};

use serde_json::{Value, json};

use super::exit::{Exit, Unusable};
use super::selection::SelectionArguments;
use crate::corpus::{Case, Corpus, Requirement};
use crate::text::{count, printable};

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
    let rows: Vec<Row> = if arguments.requirements && !selection.is_partial() {
        let in_suites = |requirement: &&Requirement| {
            selection.suites.is_empty() || selection.suites.contains(&requirement.suite)
        };
        let requirements = corpus.requirements.iter().filter(in_suites);
        requirements.map(|requirement| requirement_row(requirement, &corpus)).collect()
    } else {
        let cases = selection.apply(&corpus.cases).map_err(Unusable::new)?;
        let cited = |requirement: &&Requirement| {
            cases.iter().any(|case| case.requirements.contains(&requirement.id))
        };
        if arguments.requirements {
            let requirements = corpus.requirements.iter().filter(cited);
            requirements.map(|requirement| requirement_row(requirement, &corpus)).collect()
        } else {
            cases.iter().map(case_row).collect()
        }
    };
    match print(rows, arguments.json) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Unusable::new(error)),
        _ => Ok(Exit::Success),
    }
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

fn print(rows: Vec<Row>, as_json: bool) -> io::Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    if as_json {
        writeln!(out, "{:#}", rows.into_iter().map(|row| row.json).collect::<Value>())?;
        return out.flush();
    }
    let lines: Vec<_> =
        rows.iter().map(|row| row.columns.each_ref().map(|text| printable(text))).collect();
    let width = |column: usize| lines.iter().map(|line| line[column].chars().count()).max();
    let (first, second) = (width(0).unwrap_or(0), width(1).unwrap_or(0));
    for [id, weight, text] in &lines {
        writeln!(out, "{id:first$}  {weight:second$}  {text}")?;
    }
    out.flush()
}
