//! Whether a request gives the model the payload's texts, each in its role, and no others.

use serde_json::Value;

use super::payload::{Piece, Texts};
use super::request::{HANDOFF, Request, Said};
use super::tools;
use super::value::shown;
use crate::model::checker::Page;
use crate::util::diff::text_difference;

pub fn check(payload: &Texts, body: &Value, page: &mut Page) {
    let request = Request::read(body, page);
    let system = (&request.system, "the system role");
    let user = (&request.user, "the user message");
    for (pieces, own, other) in [(&payload.system, system, user), (&payload.user, user, system)] {
        if let Some((offset, what)) = first_fault(pieces, own, other) {
            page.finding(HANDOFF, own.0.pointer_at(offset), what);
        }
    }
    tools::check(&payload.tools, &request, page);
}

/// Where parts begin and end is the application's choice, so a role's texts are compared joined.
fn first_fault(
    pieces: &[Piece],
    (said, role): (&Said, &str),
    (other, other_role): (&Said, &str),
) -> Option<(usize, String)> {
    let added = |text: &str| format!("{role} has added text: {}", shown(&text.into()));
    let mut rest = said.text.as_str();
    for (index, Piece { name, text }) in pieces.iter().enumerate() {
        if let Some(after) = rest.strip_prefix(text) {
            rest = after;
            continue;
        }
        let offset = said.text.len() - rest.len();
        let what = if let Some(start) = rest.find(text) {
            match pieces[index + 1..].iter().find(|later| rest.starts_with(&later.text)) {
                Some(later) => format!("{role} is reordered: {} comes before {name}", later.name),
                None => added(&rest[..start]),
            }
        } else if other.text.contains(text) {
            format!("{name} belongs in {role}, but was sent in {other_role}")
        } else if rest.replace("\r\n", "\n").starts_with(&text.replace("\r\n", "\n")) {
            format!("{name} differs from the payload's only in line ends (CRLF and LF)")
        } else if rest.is_empty()
            || pieces.get(index + 1).is_some_and(|next| rest.starts_with(&next.text))
        {
            format!("{name} is missing from {role}")
        } else {
            let sent = &rest.as_bytes()[..rest.len().min(text.len())];
            let difference = text_difference(text.as_bytes(), sent)?;
            format!(
                "{name} was changed: {role} has {}; the payload has {}",
                difference.seen, difference.expected
            )
        };
        return Some((offset, what));
    }
    (!rest.is_empty()).then(|| (said.text.len() - rest.len(), added(rest)))
}
