//! From JSON pointers to lines and columns, in one pass however many there are.

use std::collections::HashMap;

use serde::Serialize;

/// Both count from 1, and columns count characters.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

impl Position {
    pub const FIRST: Self = Self { line: 1, column: 1 };
}

pub fn positions(text: &str, start: Position, offsets: &[usize]) -> Vec<Position> {
    let mut order: Vec<_> = offsets.iter().copied().zip(0..).collect();
    order.sort_unstable();
    let mut found = vec![start; offsets.len()];
    let (mut here, mut characters) = (start, text.char_indices().peekable());
    for (offset, index) in order {
        while let Some((_, character)) = characters.next_if(|(at, _)| *at < offset) {
            here = match character {
                '\n' => Position { line: here.line + 1, column: 1 },
                _ => Position { column: here.column + 1, ..here },
            };
        }
        found[index] = here;
    }
    found
}

/// Where each pointer's value starts, or that of its nearest parent if it has none.
/// `text` must have passed the strict parser, which bounds its depth.
pub fn offsets(text: &str, pointers: &[String]) -> Vec<usize> {
    let wanted = pointers.iter().flat_map(|pointer| lineage(pointer)).map(|at| (at, None));
    let mut scanner = Scanner { text, at: 0, found: wanted.collect() };
    if !pointers.is_empty() {
        scanner.value(Some(String::new()));
    }
    let nearest = |pointer: &String| lineage(pointer).find_map(|at| scanner.found[at]).unwrap_or(0);
    pointers.iter().map(nearest).collect()
}

fn lineage(pointer: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(pointer), |at| at.rsplit_once('/').map(|(parent, _)| parent))
}

struct Scanner<'a> {
    text: &'a str,
    at: usize,
    found: HashMap<&'a str, Option<usize>>,
}

impl<'a> Scanner<'a> {
    /// `pointer` is `None` below a value that nobody asked about.
    fn value(&mut self, pointer: Option<String>) {
        let first = self.next_token();
        let pointer = pointer.filter(|pointer| {
            self.found.get_mut(pointer.as_str()).map(|slot| *slot = Some(self.at)).is_some()
        });
        match first {
            Some(b'"') => _ = self.string(),
            Some(open @ (b'{' | b'[')) => self.children(open == b'{', pointer.as_deref()),
            _ => self.skip(|byte| !b",]}".contains(&byte)),
        }
    }

    fn children(&mut self, have_keys: bool, pointer: Option<&str>) {
        self.at += 1;
        let mut index = 0;
        while !matches!(self.next_token(), None | Some(b']' | b'}')) {
            let key = have_keys.then(|| self.string());
            self.value(pointer.map(|pointer| match key {
                Some(key) => {
                    pointer_below(pointer, serde_json::from_str::<String>(key).unwrap_or_default())
                }
                None => pointer_below(pointer, index),
            }));
            index += 1;
        }
        self.at += 1;
    }

    fn string(&mut self) -> &'a str {
        let start = self.at;
        self.at += 1;
        while let Some(byte) = self.peek() {
            self.at += if byte == b'\\' { 2 } else { 1 };
            if byte == b'"' {
                break;
            }
        }
        self.text.get(start..self.at).unwrap_or_default()
    }

    fn next_token(&mut self) -> Option<u8> {
        self.skip(|byte| b" \t\r\n,:".contains(&byte));
        self.peek()
    }

    fn skip(&mut self, passes: impl Fn(u8) -> bool) {
        while self.peek().is_some_and(&passes) {
            self.at += 1;
        }
    }

    fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.at).copied()
    }
}

pub fn pointer_below(parent: &str, key: impl ToString) -> String {
    format!("{parent}/{}", key.to_string().replace('~', "~0").replace('/', "~1"))
}
