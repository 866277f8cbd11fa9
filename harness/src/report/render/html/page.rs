//! The whole page. Every value passes through one formatter, so none can become markup.

use std::sync::LazyLock;

use base64::prelude::{BASE64_STANDARD, Engine};
use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use minijinja::{Environment, HtmlEscape, UndefinedBehavior, Value, escape_formatter};
use ra_bench_schemas::digest::sha256;
use serde::Serialize;

use super::bounds::{MAX_LINE_CHARS, MAX_LIST_ITEMS};
use super::details::Details;
use super::matrix::Matrix;
use super::summary::{GateView, Provenance, SuiteVerdict, Untested};
use crate::report::store::FullReport;
use crate::util::text::{count, joined, printable, shortened};

#[derive(Serialize)]
struct Page<'a> {
    verdicts: Vec<SuiteVerdict<'a>>,
    gate: GateView<'a>,
    matrix: &'a Matrix<'a>,
    details: &'a Details<'a>,
    untested: Untested<'a>,
    provenance: Provenance<'a>,
}

pub fn render(full_report: &FullReport) -> String {
    let report = &full_report.report;
    let details = Details::of(full_report);
    let matrix = Matrix::of(report, &details.ids());
    fill(Page {
        verdicts: SuiteVerdict::all(report, &matrix),
        gate: GateView::of(report),
        matrix: &matrix,
        details: &details,
        untested: Untested::of(report, &matrix),
        provenance: Provenance::of(report),
    })
}

const STYLE: &str = include_str!("report.css");
const SCRIPT: &str = include_str!("report.js");

/// Only a template whose name ends in `.html` is escaped.
const TEMPLATES: &[(&str, &str)] = &[
    ("page.html", include_str!("templates/page.html")),
    ("parts.html", include_str!("templates/parts.html")),
    ("verdicts.html", include_str!("templates/verdicts.html")),
    ("filters.html", include_str!("templates/filters.html")),
    ("matrix.html", include_str!("templates/matrix.html")),
    ("details.html", include_str!("templates/details.html")),
    ("diagram.html", include_str!("templates/diagram.html")),
    ("untested.html", include_str!("templates/untested.html")),
    ("provenance.html", include_str!("templates/provenance.html")),
];

static ENVIRONMENT: LazyLock<Environment> = LazyLock::new(|| {
    let mut environment = Environment::new();
    let syntax = SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build();
    environment.set_syntax(syntax.expect("the delimiters are the default ones"));
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.set_formatter(|out, state, value| match value.as_str() {
        Some(text) if !value.is_safe() => {
            escape_formatter(out, state, &printable(&shortened(text, MAX_LINE_CHARS)).into())
        }
        _ => escape_formatter(out, state, value),
    });
    environment.add_filter("multiline", multiline);
    environment.add_filter("anchor", anchor);
    environment.add_filter("counted", |number: usize, noun: &str| count(number, noun));
    environment.add_global("max_list_items", MAX_LIST_ITEMS);
    for (name, text) in [("style", STYLE.into()), ("script", SCRIPT.into()), ("policy", policy())] {
        environment.add_global(name, Value::from_safe_string(text));
    }
    for (name, source) in TEMPLATES {
        environment.add_template(name, source).expect("the template is well formed");
    }
    environment
});

pub fn fill(view: impl Serialize) -> String {
    let page = ENVIRONMENT.get_template("page.html").and_then(|page| page.render(Serde(view)));
    page.expect("the templates use only what the view holds") + "\n"
}

/// The Content-Security-Policy. The one image is an empty icon, which keeps a browser from asking.
fn policy() -> String {
    let hash = |text| BASE64_STANDARD.encode(sha256(text));
    format!(
        "default-src 'none'; script-src 'sha256-{}'; style-src 'sha256-{}'; img-src data:; \
         base-uri 'none'; form-action 'none'",
        hash(SCRIPT),
        hash(STYLE)
    )
}

/// Keeps the line breaks of a text that the view has already bounded.
fn multiline(text: &str) -> Value {
    let lines = text.split('\n').map(|line| HtmlEscape(&printable(line)).to_string());
    Value::from_safe_string(joined(lines, "\n"))
}

/// An element's id that reads like `name`, is a URL's fragment as it stands, and is no other name's.
fn anchor(name: &str) -> Value {
    let mut id = String::with_capacity(name.len());
    for byte in name.bytes() {
        match byte {
            b'-' | b'.' | b'/' | b'_' => id.push(byte.into()),
            _ if byte.is_ascii_alphanumeric() => id.push(byte.into()),
            _ => id += &format!("~{byte:02x}"),
        }
    }
    Value::from_safe_string(id)
}
