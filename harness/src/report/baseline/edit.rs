//! Edits to TOML that keep the comments around what they change. Lines end in LF.

use std::collections::BTreeSet;
use std::ops::Range;

use toml_edit::{Array, Decor, Document, DocumentMut, Item, RawString, Table, TomlError, Value};

/// Takes keys out of top-level tables, each with the comments that no blank line parts from it.
pub fn without_keys(text: &str, keys: &[(&str, &str)]) -> Result<String, TomlError> {
    // Cut from the text, as toml_edit would take all that lies above a key along with it.
    let document = Document::parse(text)?;
    let lines = |&(table, key)| Some(lines_of(text, document.get(table)?.as_table()?, key));
    let mut cuts: Vec<_> = keys.iter().filter_map(lines).flatten().collect();
    cuts.sort_by_key(|cut| cut.start);
    let (mut kept, mut next) = (String::new(), 0);
    for cut in cuts {
        kept.push_str(text.get(next..cut.start).unwrap_or_default());
        next = next.max(cut.end);
        if kept.ends_with("\n\n") && (next == text.len() || text[next..].starts_with('\n')) {
            kept.pop();
        }
    }
    let mut document: DocumentMut = (kept + &text[next..]).parse()?;
    for (table, key) in keys {
        if let Some(inline) =
            document.as_table_mut().get_mut(table).and_then(Item::as_inline_table_mut)
        {
            inline.remove(key);
        }
    }
    Ok(document.to_string())
}

fn lines_of(text: &str, table: &Table, key: &str) -> Vec<Range<usize>> {
    let whole_lines = |decor: &Decor, span: Range<usize>| {
        let start = text[..span.start].rfind('\n').map_or(0, |at| at + 1);
        let end = text[span.end..].find('\n').map_or(text.len(), |at| span.end + at + 1);
        let prefix = decor.prefix().and_then(RawString::span);
        let above = prefix.and_then(|prefix| text.get(prefix.start..start)).unwrap_or_default();
        let comments = above.split_inclusive('\n').rev().take_while(|line| line.contains('#'));
        start - comments.map(str::len).sum::<usize>()..end
    };
    match table.get_key_value(key) {
        Some((_, Item::Table(own))) => {
            let header = own.span().filter(|_| !own.is_dotted());
            let values = own.iter().flat_map(|(key, _)| lines_of(text, own, key));
            values.chain(header.map(|span| whole_lines(own.decor(), span))).collect()
        }
        Some((key, item)) => {
            Vec::from_iter(item.span().map(|span| whole_lines(key.leaf_decor(), span)))
        }
        None => Vec::new(),
    }
}

/// Only a string that has a line to itself takes that line's comment along when it goes.
pub fn set_strings(array: &mut Array, wanted: &BTreeSet<String>) {
    for text in wanted {
        if !array.iter().any(|own| own.as_str() == Some(text)) {
            push(array, text);
        }
    }
    for index in (0..array.len()).rev() {
        if !array.get(index).and_then(Value::as_str).is_some_and(|own| wanted.contains(own)) {
            remove(array, index);
        }
    }
}

/// Each string keeps its place and its comments.
pub fn rename_strings(array: &mut Array, new_name: impl Fn(&str) -> Option<String>) {
    for index in 0..array.len() {
        if let Some(name) = array.get(index).and_then(Value::as_str).and_then(&new_name)
            && !array.iter().any(|own| own.as_str() == Some(&name))
        {
            array.replace(index, name);
        }
    }
}

// toml_edit keeps a comment that ends a line with what follows it: the next element, or the `]`.

fn push(array: &mut Array, text: &str) {
    let last = array.iter_mut().last().map(Value::decor_mut);
    let (before, after) = last.as_deref().map(around).unwrap_or_default();
    last.into_iter().for_each(|decor| decor.set_suffix(""));
    let closing = after + raw(Some(array.trailing()));
    match closing.rsplit_once('\n') {
        Some((comments, last_line)) => {
            let indent = before.rsplit_once('\n').map_or("  ", |(_, indent)| indent);
            array.push_formatted(Value::from(text).decorated(format!("{comments}\n{indent}"), ""));
            array.set_trailing(format!("\n{last_line}"));
        }
        None => {
            array.push(text);
            array.set_trailing(closing);
        }
    }
}

fn remove(array: &mut Array, index: usize) {
    let (before, after) = around(array.remove(index).decor());
    let next = array.get(index).map(Value::decor);
    let after = after + raw(next.map_or(Some(array.trailing()), Decor::prefix));
    let between = match (before.rfind('\n'), after.find('\n')) {
        (Some(start), Some(end)) => format!("{}{}", &before[..start], &after[end..]),
        (None, end) if end.is_some() || next.is_none() => after,
        _ => before,
    };
    match array.get_mut(index) {
        Some(next) => next.decor_mut().set_prefix(between),
        None => array.set_trailing(between),
    }
}

fn around(decor: &Decor) -> (String, String) {
    (raw(decor.prefix()).into(), raw(decor.suffix()).into())
}

fn raw(text: Option<&RawString>) -> &str {
    text.and_then(RawString::as_str).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_takes_only_its_own_comments_along() {
        for (before, after) in [
            ("# Top\n\n# Own\n[t.a] # own\nx = 1\n\n# B\n[t.b]\n", "# Top\n\n# B\n[t.b]\n"),
            ("# Top\n\n[t.a]\n# Own\nx = [\n  1,\n]\n[t.b]\n", "# Top\n\n[t.b]\n"),
            ("[t]\n# Top\n\n  # Own\n  a = 1 # own\nb = 2\n", "[t]\n# Top\n\nb = 2\n"),
            ("# Top\n\n# Own\nt.a.x = 1\nt.b = 2\nt.a.y = 3", "# Top\n\nt.b = 2\n"),
            ("t.b = '''\n# Text'''\nt.a = 1\n# End\n", "t.b = '''\n# Text'''\n# End\n"),
            ("t = { a = 1, b = 2 } # T\n", "t = { b = 2 } # T\n"),
        ] {
            assert_eq!(without_keys(before, &[("t", "a")]).unwrap(), after);
        }
    }

    #[test]
    fn an_array_keeps_its_layout_and_the_comments_of_what_stays() {
        for (before, after) in [
            ("[]", r#"["a", "b"]"#),
            ("['x', 'a', 'y']", r#"['a', "b"]"#),
            ("['a', 'b', 'x']", "['a', 'b']"),
            ("[\n 'a', # A\n 'x', # X\n]", "[\n 'a', # A\n \"b\",\n]"),
            ("[ # All\n 'x', # X\n 'a' # A\n]", "[ # All\n 'a', # A\n \"b\"\n]"),
            ("['a', # A\n 'x', 'b', # B\n]", "['a', # A\n 'b', # B\n]"),
        ] {
            let mut value: Value = before.parse().unwrap();
            set_strings(value.as_array_mut().unwrap(), &["a", "b"].map(String::from).into());
            assert_eq!(value.to_string(), after);
        }
    }
}
