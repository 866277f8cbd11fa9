//! One appearance of an item in a payload, and the text that it becomes.

use std::borrow::Cow;

use super::Slot;

/// A placement's `wrap`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wrap<'a> {
    System,
    Tools,
    Xml { tag: &'a str },
}

impl<'a> Wrap<'a> {
    /// `None` for a wrap that no published renderer knows, which includes a malformed tag.
    pub fn parse(wrap: &'a str) -> Option<Self> {
        match wrap {
            "system" => Some(Self::System),
            "tools" => Some(Self::Tools),
            _ => wrap.strip_prefix("xml:").filter(|tag| is_tag(tag)).map(|tag| Self::Xml { tag }),
        }
    }

    pub fn is_xml(self) -> bool {
        matches!(self, Self::Xml { .. })
    }
}

fn is_tag(tag: &str) -> bool {
    tag.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && tag.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.-".contains(&byte))
}

#[derive(Clone, Copy, Debug)]
pub struct Occurrence<'a> {
    pub slot: Slot,
    pub wrap: Wrap<'a>,
    pub id: &'a str,
    /// The item's own body or its chosen variant's, unescaped.
    pub body: &'a str,
    /// Whether the item's lineage is `generated`, which makes a history turn the assistant's.
    pub generated: bool,
    /// The surfaced conflict group that the item is a member of.
    pub conflict: Option<&'a str>,
}

impl<'a> Occurrence<'a> {
    /// The body as the payload has it. Per-item token counts are of this text.
    pub fn rendered_body(&self) -> Cow<'a, str> {
        if self.wrap.is_xml() { escape(self.body, BODY_ENTITIES) } else { self.body.into() }
    }

    pub(super) fn text(&self, name_speaker: bool) -> Cow<'a, str> {
        let body = self.rendered_body();
        match (self.wrap, self.conflict) {
            (Wrap::Xml { tag }, _) => {
                let speaker = if self.generated { "assistant" } else { "user" };
                let speaker = (name_speaker && self.slot == Slot::History).then_some(speaker);
                let attributes = attributes(&[
                    ("id", Some(self.id)),
                    ("speaker", speaker),
                    ("conflict", self.conflict),
                ]);
                ["<", tag, &attributes, ">\n", &body, "\n</", tag, ">\n"].concat().into()
            }
            (_, Some(group)) => {
                let attributes = attributes(&[("group", Some(group))]);
                format!("<conflict{attributes}>\n{body}\n</conflict>").into()
            }
            (_, None) => body,
        }
    }
}

/// `&` is first, or the other entities would be escaped again.
const ATTRIBUTE_ENTITIES: &[(u8, &str)] =
    &[(b'&', "&amp;"), (b'<', "&lt;"), (b'>', "&gt;"), (b'"', "&quot;")];
const BODY_ENTITIES: &[(u8, &str)] = ATTRIBUTE_ENTITIES.split_at(3).0;

fn attributes(pairs: &[(&str, Option<&str>)]) -> String {
    let mut written = String::new();
    for &(name, value) in pairs {
        if let Some(value) = value {
            written.extend([" ", name, "=\"", &escape(value, ATTRIBUTE_ENTITIES), "\""]);
        }
    }
    written
}

fn escape<'a>(text: &'a str, entities: &[(u8, &str)]) -> Cow<'a, str> {
    entities.iter().fold(text.into(), |text, &(byte, entity)| {
        // With no early exit the search is vectorised, and most texts have nothing to find.
        let occurs = text.bytes().fold(false, |found, other| found | (other == byte));
        if occurs { text.replace(char::from(byte), entity).into() } else { text }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrap_is_a_role_or_an_ascii_tag() {
        assert_eq!(Wrap::parse("tools"), Some(Wrap::Tools));
        assert_eq!(Wrap::parse("xml:_a.B-9"), Some(Wrap::Xml { tag: "_a.B-9" }));
        for wrap in ["System", "user", "xml:", "xml:9a", "xml:a b", "xml:a:b", "xml:é", "xml:a\n"]
        {
            assert_eq!(Wrap::parse(wrap), None, "{wrap:?}");
        }
    }
}
