//! `badge.svg`: each suite's verdict. A baseline has no bearing on it.

use minijinja::HtmlEscape;

use super::overview;
use crate::report::model::Report;
use crate::report::verdict::Verdict;
use crate::util::text::{joined, printable};

/// The text is fitted to this, so the badge looks alike whatever fonts a reader has.
const CHARACTER_WIDTH: f32 = 6.2;
const PADDING: usize = 7;

pub fn render(report: &Report) -> String {
    let mut parts = vec![(overview::title(report).to_owned(), "#444")];
    parts.extend(report.verdicts.iter().map(|(suite, verdict)| {
        let colour = match verdict {
            Verdict::Conformant => "#1a7f37",
            Verdict::NotConformant => "#cf222e",
            Verdict::Incomplete => "#8a6100",
        };
        let absent =
            report.suites.get(suite).map(|info| info.absent.join(", ")).unwrap_or_default();
        let without = match verdict {
            Verdict::Conformant if !absent.is_empty() => format!(" without {absent}"),
            _ => String::new(),
        };
        (printable(&format!("{suite}: {verdict}{without}")), colour)
    }));
    if report.verdicts.is_empty() {
        parts.push(("no verdict".into(), "#666"));
    }
    let (mut shapes, mut end) = (String::new(), 0);
    for (text, colour) in &parts {
        let length = (text.chars().count() as f32 * CHARACTER_WIDTH) as usize;
        let (width, start, text) = (length + 2 * PADDING, end + PADDING, HtmlEscape(text));
        shapes += &format!(
            "<rect x=\"{end}\" width=\"{width}\" height=\"20\" fill=\"{colour}\"/>\
             <text x=\"{start}\" y=\"14\" textLength=\"{length}\" fill=\"#fff\">{text}</text>\n"
        );
        end += width + 1;
    }
    let label = joined(parts.iter().map(|(text, _)| HtmlEscape(text)), ", ");
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"20\" role=\"img\" aria-label=\"{label}\">\n\
         <title>{label}</title>\n\
         <clipPath id=\"corners\"><rect width=\"{width}\" height=\"20\" rx=\"3\"/></clipPath>\n\
         <g clip-path=\"url(#corners)\" font-family=\"Verdana,DejaVu Sans,sans-serif\" font-size=\"11\">\n\
         {shapes}</g>\n</svg>\n",
        width = end - 1,
    )
}
