//! The published renderers.

use std::borrow::Cow;

use serde_json::{Value, json};

use super::{Occurrence, Tokenizer, Wrap};
use crate::digest::canonical_json;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Renderer {
    /// One text of XML elements. It has no roles, so it is defined for `xml:` wraps only.
    Xml,
    /// A message request whose user message is one text.
    Messages,
    /// A message request whose user message has a block for each occurrence.
    MessageBlocks,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rendered {
    pub payload: Vec<u8>,
    /// The count of every text that the model reads, wrappers included.
    pub input_tokens: u64,
}

impl Renderer {
    pub const ALL: [Self; 3] = [Self::Xml, Self::Messages, Self::MessageBlocks];

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|renderer| renderer.id() == id)
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Xml => "fixture-xml/v1",
            Self::Messages => "cwa-messages/v1",
            Self::MessageBlocks => "cwa-message-blocks/v1",
        }
    }

    /// Whether a conformant assembler may lack this renderer.
    pub fn is_optional(self) -> bool {
        self == Self::MessageBlocks
    }

    /// All the text that `occurrence` adds to a payload: its body, wrapper and marks.
    pub fn text<'a>(self, occurrence: &Occurrence<'a>) -> Cow<'a, str> {
        occurrence.text(self != Self::Xml)
    }

    /// Whether occurrences with this wrap are joined into one text. The others are counted singly.
    pub fn joins(self, wrap: Wrap) -> bool {
        match self {
            Self::Xml => true,
            Self::Messages => wrap.is_xml(),
            Self::MessageBlocks => false,
        }
    }

    /// Writes `occurrences` in the order given, and counts the result.
    pub fn render(self, occurrences: &[Occurrence], tokenizer: Tokenizer) -> Rendered {
        let mut joined = String::new();
        let (mut system, mut tools, mut blocks) = (Vec::new(), Vec::new(), Vec::new());
        let mut input_tokens = 0;
        for occurrence in occurrences {
            let text = self.text(occurrence);
            if self.joins(occurrence.wrap) {
                joined.push_str(&text);
                continue;
            }
            input_tokens += tokenizer.count(&text);
            let entries = match occurrence.wrap {
                Wrap::System => &mut system,
                Wrap::Tools => &mut tools,
                Wrap::Xml { .. } => &mut blocks,
            };
            entries.push(entry(occurrence, &text));
        }
        input_tokens += tokenizer.count(&joined);
        let payload = match self {
            Self::Xml => joined.into_bytes(),
            Self::Messages => request(system, tools, joined.into()),
            Self::MessageBlocks => request(system, tools, blocks.into()),
        };
        Rendered { payload, input_tokens }
    }
}

fn entry(occurrence: &Occurrence, text: &str) -> Value {
    let mut entry = json!({"id": occurrence.id, "text": text});
    if let Some(group) = occurrence.conflict {
        entry["conflict"] = group.into();
    }
    entry
}

fn request(system: Vec<Value>, tools: Vec<Value>, content: Value) -> Vec<u8> {
    let message = Value::from_iter([("role", "user".into()), ("content", content)]);
    let members = [("system", system), ("tools", tools), ("messages", vec![message])];
    canonical_json(&Value::from_iter(members))
}

/// The expected payloads and counts were computed with Node.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::cwa::Slot;

    const RULE: Occurrence = Occurrence {
        slot: Slot::Instructions,
        wrap: Wrap::System,
        id: "rule",
        body: "a < b",
        generated: false,
        conflict: Some("g\"1"),
    };
    const TOOL: Occurrence =
        Occurrence { wrap: Wrap::Tools, id: "tool", body: "{\"é\":\t1}", conflict: None, ..RULE };
    const TURN: Occurrence = Occurrence {
        slot: Slot::History,
        wrap: Wrap::Xml { tag: "h" },
        id: "t<1>",
        body: "\"x\" &amp; y",
        generated: true,
        conflict: Some("g 2"),
    };
    const QUERY: Occurrence =
        Occurrence { slot: Slot::Query, id: "q", body: "why?", conflict: None, ..TURN };

    fn check(renderer: Renderer, occurrences: &[Occurrence], payload: &str, counts: [u64; 2]) {
        for (tokenizer, count) in Tokenizer::ALL.into_iter().zip(counts) {
            let rendered = renderer.render(occurrences, tokenizer);
            assert_eq!(String::from_utf8(rendered.payload).unwrap(), payload);
            assert_eq!(rendered.input_tokens, count, "{tokenizer:?}");
        }
    }

    #[test]
    fn xml_escapes_and_marks_but_names_no_speaker() {
        let payload = concat!(
            "<h id=\"t&lt;1&gt;\" conflict=\"g 2\">\n\"x\" &amp;amp; y\n</h>\n",
            "<h id=\"q\">\nwhy?\n</h>\n"
        );
        check(Renderer::Xml, &[TURN, QUERY], payload, [12, 20]);
    }

    #[test]
    fn messages_leave_role_texts_unescaped_and_join_the_rest() {
        let payload = concat!(
            r#"{"messages":[{"content":""#,
            r#"<h id=\"t&lt;1&gt;\" speaker=\"assistant\" conflict=\"g 2\">\n\"x\" &amp;amp; y\n</h>\n"#,
            r#"<h id=\"q\">\nwhy?\n</h>\n","#,
            r#""role":"user"}],"#,
            r#""system":[{"conflict":"g\"1","id":"rule","#,
            r#""text":"<conflict group=\"g&quot;1\">\na < b\n</conflict>"}],"#,
            r#""tools":[{"id":"tool","text":"{\"é\":\t1}"}]}"#,
        );
        check(Renderer::Messages, &[RULE, TOOL, TURN, QUERY], payload, [21, 40]);
    }

    #[test]
    fn blocks_are_written_and_counted_one_by_one() {
        let payload = concat!(
            r#"{"messages":[{"content":[{"conflict":"g 2","id":"t<1>","text":""#,
            r#"<h id=\"t&lt;1&gt;\" speaker=\"assistant\" conflict=\"g 2\">\n\"x\" &amp;amp; y\n</h>\n"},{"id":"q","text":""#,
            r#"<h id=\"q\">\nwhy?\n</h>\n"}],"#,
            r#""role":"user"}],"#,
            r#""system":[{"conflict":"g\"1","id":"rule","#,
            r#""text":"<conflict group=\"g&quot;1\">\na < b\n</conflict>"}],"#,
            r#""tools":[{"id":"tool","text":"{\"é\":\t1}"}]}"#,
        );
        check(Renderer::MessageBlocks, &[RULE, TOOL, TURN, QUERY], payload, [21, 40]);
    }

    #[test]
    fn an_estimate_rounds_once_for_a_message_and_once_for_each_block() {
        let count = |renderer: Renderer| {
            renderer.render(&[QUERY, QUERY], Tokenizer::Utf8Estimate).input_tokens
        };
        assert_eq!((count(Renderer::Messages), count(Renderer::MessageBlocks)), (11, 12));
    }

    #[test]
    fn a_turn_that_was_not_generated_is_the_users() {
        let turn = Occurrence { slot: Slot::History, generated: false, ..QUERY };
        assert_eq!(Renderer::Messages.text(&turn), "<h id=\"q\" speaker=\"user\">\nwhy?\n</h>\n");
    }
}
