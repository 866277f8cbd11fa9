//! Whitespace and string order, both as JavaScript has them.

use std::cmp::Ordering;

/// ECMAScript's whitespace and line terminators. Unlike [`char::is_whitespace`], the set has
/// U+FEFF and lacks U+0085.
pub fn is_whitespace(character: char) -> bool {
    character == '\u{feff}' || (character.is_whitespace() && character != '\u{85}')
}

/// Whether `text` is empty or all whitespace.
pub fn is_blank(text: &str) -> bool {
    text.chars().all(is_whitespace)
}

/// The words of `text`, one space apart.
pub fn collapse_whitespace(text: &str) -> String {
    let mut collapsed = String::with_capacity(text.len());
    for word in words(text) {
        collapsed.push_str(word);
        collapsed.push(' ');
    }
    collapsed.pop();
    collapsed
}

/// Compares by UTF-16 code units, which puts U+10000 and above ahead of U+E000 to U+FFFF.
pub fn utf16_cmp(left: &str, right: &str) -> Ordering {
    if left.is_ascii() || right.is_ascii() {
        return left.cmp(right);
    }
    left.encode_utf16().cmp(right.encode_utf16())
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_whitespace).filter(|word| !word.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whitespace_is_what_node_matches_with_backslash_s() {
        let found: Vec<u32> =
            (char::MIN..=char::MAX).filter(|&c| is_whitespace(c)).map(u32::from).collect();
        assert_eq!(
            found,
            [
                9, 10, 11, 12, 13, 32, 160, 5760, 8192, 8193, 8194, 8195, 8196, 8197, 8198, 8199,
                8200, 8201, 8202, 8232, 8233, 8239, 8287, 12288, 65279
            ]
        );
    }

    #[test]
    fn blank_means_no_other_character() {
        assert!(is_blank("") && is_blank("\u{feff} \n"));
        assert!(!is_blank("\u{1c}") && !is_blank(" \u{200b}"));
    }

    #[test]
    fn collapsing_trims_and_joins() {
        assert_eq!(collapse_whitespace("\u{3000}Ab \t\u{a0}c\u{85}d\n"), "Ab c\u{85}d");
        assert_eq!(collapse_whitespace(" "), "");
    }

    #[test]
    fn order_matches_javascripts_default_sort() {
        let sorted = ["", "B", "a", "ab", "a\u{10000}", "a\u{e000}", "é", "\u{1f680}", "\u{fb01}"];
        for (index, left) in sorted.iter().enumerate() {
            for (other, right) in sorted.iter().enumerate() {
                assert_eq!(utf16_cmp(left, right), index.cmp(&other), "{left:?} {right:?}");
            }
        }
    }
}
