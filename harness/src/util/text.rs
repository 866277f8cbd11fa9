//! Showing text that came from a target or a case.

use std::path::Path;

/// Writes out the characters that a terminal would obey or hide, and those that XML cannot hold.
/// The result is one line.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        let reorders_or_hides = matches!(
            character,
            '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}'
        );
        // GitHub's and Azure's logs obey these anywhere in a line.
        let opens_a_command =
            character == '[' && (shown.ends_with("##") || shown.ends_with("##vso"));
        if opens_a_command {
            shown.extend(character.escape_unicode());
        } else if character.is_control() || reorders_or_hides {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

pub fn printable_path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// A path as it is typed in a shell.
pub fn quoted_path(path: &Path) -> String {
    let word = path.to_string_lossy();
    match shlex::try_quote(&word) {
        Ok(quoted) if cfg!(unix) => printable(&quoted),
        _ => printable(&format!("\"{word}\"")),
    }
}

/// The first `limit` characters, with an ellipsis if there were more.
pub fn shortened(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// The start of some bytes that should have been text, in quotes.
pub fn excerpt(bytes: &[u8]) -> String {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(1024)]);
    format!("`{}`", shortened(start.trim(), 200))
}

/// A string without its quotes, and any other value as JSON.
pub fn plain_text(value: &serde_json::Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), Into::into)
}

/// "1 case", "2 cases".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn joined<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_and_direction_characters_are_written_out() {
        assert_eq!(printable("é\x1b[2J\r\n\u{9b}\u{202e}"), r"é\u{1b}[2J\r\n\u{9b}\u{202e}");
        assert_eq!(printable("a[0] ##[error] ##vso[x]"), r"a[0] ##\u{5b}error] ##vso\u{5b}x]");
    }

    #[test]
    fn shortening_counts_characters() {
        assert_eq!(shortened("ééé", 2), "éé…");
        assert_eq!(shortened("éé", 2), "éé");
    }
}
