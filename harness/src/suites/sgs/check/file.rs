//! A prompt as it is saved: YAML between two lines of `---`, and then the body.

use ra_bench_schemas::protocol::sgs::Prompt;

use crate::model::SavedDocument;
use crate::model::checker::{Page, Place};
use crate::util::diagnostics::LoadError;
use crate::util::yaml::Document;

pub const FORMAT: &str = "SGS-8.1.format";

pub struct PromptFile<'a> {
    pub prompt: Prompt,
    text: &'a str,
    yaml: Document,
}

impl<'a> PromptFile<'a> {
    /// None if the page now says why it cannot be read.
    pub fn read(document: &'a SavedDocument, page: &mut Page) -> Option<Self> {
        let text = document.text.as_str();
        if let Err(malformed) = &document.json
            && encoding_rs::UTF_8.decode(&document.bytes).2
        {
            page.unreadable(Place::Offset(malformed.offset), &malformed.cause);
            return None;
        }
        let Some((front_matter, body)) = split(text) else {
            let cause = if text.trim_start().starts_with(r"---\n") {
                r"its line breaks are written out as `\n`, so it has no front matter"
            } else if text.trim_start().starts_with("---\r") && !text.contains('\n') {
                "its lines end in CR alone; save it with LF or CRLF"
            } else {
                "the front matter is not between two lines of `---`"
            };
            page.finding(FORMAT, Place::Offset(0), cause);
            return None;
        };
        match Document::parse(String::new(), front_matter.into()) {
            Ok(yaml) => {
                let prompt = Prompt { front_matter: yaml.root().value.clone(), body: body.into() };
                Some(Self { prompt, text, yaml })
            }
            Err(error) => {
                let cause = format!("the front matter is not valid YAML: {}", error.cause());
                page.finding(FORMAT, place_in(text, &error), cause);
                None
            }
        }
    }

    /// Where the field at this JSON pointer is written, or else its nearest parent.
    pub fn place_of(&self, pointer: &str) -> Place {
        let field = pointer.split('/').skip(1).fold(self.yaml.root(), |node, key| node.near(key));
        place_in(self.text, &field.error(""))
    }
}

/// The front matter starts where the file does, so that positions in the two agree.
fn split(text: &str) -> Option<(&str, &str)> {
    let mut start = 0;
    let mut fences = text.split_inclusive('\n').filter_map(|line| {
        let span = start..start + line.len();
        start = span.end;
        (line.trim_end() == "---").then_some(span)
    });
    let (opening, closing) = (fences.next()?, fences.next()?);
    let opens_the_file = text[..opening.start].trim().is_empty();
    opens_the_file.then(|| (&text[..closing.start], &text[closing.end..]))
}

fn place_in(text: &str, error: &LoadError) -> Place {
    let (line, column) = error.line_and_column().unwrap_or((1, 1));
    let start: usize = text.split_inclusive('\n').take(line - 1).map(str::len).sum();
    let within: usize = text[start..].chars().take(column - 1).map(char::len_utf8).sum();
    Place::Offset(start + within)
}
