//! The published tokenizers.

use super::text::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tokenizer {
    /// One token a word.
    Whitespace,
    /// One token for every four UTF-8 bytes, rounded up.
    Utf8Estimate,
}

impl Tokenizer {
    pub const ALL: [Self; 2] = [Self::Whitespace, Self::Utf8Estimate];

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|tokenizer| tokenizer.id() == id)
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Whitespace => "fixture-whitespace/v1",
            Self::Utf8Estimate => "estimate-utf8/v1",
        }
    }

    pub fn count(self, text: &str) -> u64 {
        self.tokens_in(self.units(text))
    }

    /// The words or bytes of `text`. Tokens do not add up across texts that are joined, but units
    /// do, provided that each text ends in whitespace.
    pub fn units(self, text: &str) -> u64 {
        let units = match self {
            Self::Whitespace if text.is_ascii() => ascii_words(text.as_bytes()),
            Self::Whitespace => words(text).count(),
            Self::Utf8Estimate => text.len(),
        };
        units as u64
    }

    /// The count of one text that holds this many [`units`](Self::units).
    pub fn tokens_in(self, units: u64) -> u64 {
        match self {
            Self::Whitespace => units,
            Self::Utf8Estimate => units.div_ceil(4),
        }
    }
}

/// Counts word starts without branching, in runs short enough to total in a byte, which lets the
/// compiler vectorise the loop.
fn ascii_words(bytes: &[u8]) -> usize {
    let is_space = |byte: u8| (byte == b' ') | (byte.wrapping_sub(b'\t') <= b'\r' - b'\t');
    let Some((&first, rest)) = bytes.split_first() else { return 0 };
    let starts = |(before, at): (&[u8], &[u8])| -> u8 {
        before.iter().zip(at).map(|(&before, &at)| u8::from(is_space(before) & !is_space(at))).sum()
    };
    let later_starts = bytes.chunks(256).zip(rest.chunks(256)).map(starts).map(usize::from);
    usize::from(!is_space(first)) + later_starts.sum::<usize>()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// From Node: `text.match(/\S+/gu)` and `Math.ceil(Buffer.byteLength(text) / 4)`.
    #[test]
    fn counts_match_node() {
        for (text, whitespace, estimate) in [
            ("", 0, 0),
            ("four", 1, 1),
            (" two\u{b}words\r\n", 2, 3),
            ("a\u{1c}b\u{85}c\u{200b}d", 1, 3),
            ("a\u{feff}b\u{a0}c\u{2028}", 3, 3),
            ("日本語 \u{1f680}", 2, 4),
        ] {
            assert_eq!(Tokenizer::Whitespace.count(text), whitespace, "{text:?}");
            assert_eq!(Tokenizer::Utf8Estimate.count(text), estimate, "{text:?}");
        }
    }

    #[test]
    fn the_ascii_path_splits_where_the_general_one_does() {
        for character in '\0'..='\u{7f}' {
            let text = format!("{character}a{character}{character}b").repeat(300);
            assert_eq!(ascii_words(text.as_bytes()), words(&text).count(), "{character:?}");
        }
    }

    #[test]
    fn units_add_up_where_tokens_do_not() {
        let tokenizer = Tokenizer::Utf8Estimate;
        assert_eq!(tokenizer.count("a\n") + tokenizer.count("b\n"), 2);
        assert_eq!(tokenizer.tokens_in(tokenizer.units("a\n") + tokenizer.units("b\n")), 1);
    }
}
