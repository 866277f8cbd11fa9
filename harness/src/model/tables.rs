//! Named tables that many cases share, and the placeholders that bring their rows into a case.

use serde_json::{Map, Value};

use crate::util::diagnostics::LoadError;
use crate::util::text::{joined, plain_text};
use crate::util::yaml::Node;

/// The name of the files that hold shared tables.
pub const TABLES_FILE: &str = "tables.yaml";
/// A case file with this key gives a case for each combination of rows.
pub const FOR_EACH: &str = "for_each";

const FOR: &str = "$for";
const EACH: &str = "$each";
/// In a cell: the variable that its row is bound to, which keeps two uses of one row apart.
const VARIABLE: &str = "variable";
/// For tables that name tables, and cells that name cells.
const MAX_DEPTH: usize = 16;
/// A long text counts as several values.
pub const BYTES_PER_VALUE: usize = 100;

/// What is wrong, and the text of the value or the key that is at fault.
pub struct Mistake {
    culprit: String,
    cause: String,
}

impl Mistake {
    /// Points at the first place in `file` that has the culprit.
    pub fn in_file(self, file: &Node) -> LoadError {
        fn find<'a>(node: &Node<'a>, culprit: &str) -> Option<Node<'a>> {
            match node.value {
                Value::String(text) => (text == culprit).then(|| node.clone()),
                Value::Array(_) => node.items().ok()?.iter().find_map(|item| find(item, culprit)),
                Value::Object(entries) => (node.get(culprit))
                    .or_else(|| entries.keys().find_map(|key| find(&node.near(key), culprit))),
                _ => None,
            }
        }
        find(file, &self.culprit).unwrap_or_else(|| file.near(FOR_EACH)).error(self.cause)
    }
}

fn mistake<T>(culprit: &str, cause: String) -> Result<T, Mistake> {
    Err(Mistake { culprit: culprit.into(), cause })
}

/// One row, under the name by which a case refers to it.
#[derive(Clone)]
pub struct Binding<'a> {
    pub variable: &'a str,
    /// A text, or a number if the rows are only counted.
    name: Value,
    pub cells: &'a Value,
}

impl Binding<'_> {
    pub fn row(&self) -> String {
        plain_text(&self.name)
    }
}

/// The contents of the files of tables that a case can reach, the nearest first.
pub struct Tables<'a>(pub Vec<&'a Value>);

impl<'a> Tables<'a> {
    /// `table` is a name, a list of tables, the rows themselves, or how many rows to count.
    fn rows(
        &self,
        variable: &'a str,
        table: &'a Value,
        depth: usize,
        room: &mut Room,
    ) -> Result<Vec<Binding<'a>>, Mistake> {
        let bind = |name: Value, cells| Binding { variable, name, cells };
        match table {
            Value::String(name) if depth > MAX_DEPTH => {
                mistake(name, format!("the table `{name}` includes itself"))
            }
            Value::String(name) => {
                let rows = self.rows(variable, self.named(name)?, depth + 1, room);
                rows.map_err(|inner| Mistake { culprit: name.clone(), ..inner })
            }
            Value::Array(parts) if !parts.is_empty() => {
                let each = parts.iter().map(|part| self.rows(variable, part, depth + 1, room));
                Ok(each.collect::<Result<Vec<_>, _>>()?.concat())
            }
            Value::Object(rows) if !rows.is_empty() => {
                room.take(rows.len(), variable)?;
                Ok(rows.iter().map(|(name, cells)| bind(name.as_str().into(), cells)).collect())
            }
            Value::Number(count) if let Some(count @ 1..) = count.as_u64() => {
                room.take(count as usize, variable)?;
                Ok((1..=count).map(|number| bind(number.into(), &Value::Null)).collect())
            }
            _ => mistake(variable, "expected a table's name, a list of tables, or rows".into()),
        }
    }

    fn named(&self, name: &str) -> Result<&'a Value, Mistake> {
        if let Some(table) = self.0.iter().find_map(|file| file.get(name)) {
            return Ok(table);
        }
        let known = self.0.iter().filter_map(|file| file.as_object()).flat_map(Map::keys);
        mistake(name, format!("there is no table `{name}`; the tables are {}", joined(known, ", ")))
    }

    /// One list of rows for each case that `for_each` gives.
    pub fn combinations(
        &self,
        for_each: &'a Value,
        room: &mut Room,
    ) -> Result<Vec<Vec<Binding<'a>>>, Mistake> {
        let mut all = vec![Vec::new()];
        for (variable, table) in variables_of(for_each, FOR_EACH)? {
            let rows = self.rows(variable, table, 0, room)?;
            room.take(all.len().saturating_mul(rows.len()), variable)?;
            let longer = |earlier: Vec<_>| {
                rows.iter().map(move |row| earlier.iter().chain([row]).cloned().collect())
            };
            all = all.into_iter().flat_map(longer).collect();
        }
        Ok(all)
    }

    /// The combination whose rows have these names.
    pub fn combination(&self, for_each: &'a Value, names: &[String]) -> Vec<Binding<'a>> {
        let variables = for_each.as_object().into_iter().flatten();
        let find = |((variable, table), name): ((&'a String, _), &String)| {
            let rows = self.rows(variable, table, 0, &mut Room::unlimited()).ok()?;
            rows.into_iter().find(|row| row.row() == *name)
        };
        variables.zip(names).filter_map(find).collect()
    }

    /// Those keys of a case file that are `wanted`, filled in.
    pub fn fill_case(
        &self,
        file: &Node<'a>,
        wanted: impl Fn(&str) -> bool,
        rows: &[Binding<'a>],
        room: &mut Room,
    ) -> Result<Value, LoadError> {
        let entries = file.mapping()?.iter().filter(|(key, _)| *key != FOR_EACH && wanted(key));
        let filled = entries.map(|(key, value)| Ok((key, self.fill(value, rows, room)?)));
        filled.collect::<Result<_, Mistake>>().map_err(|mistake| mistake.in_file(file))
    }

    /// `template` with each placeholder filled in, and each `$for` carried out.
    pub fn fill(
        &self,
        template: &'a Value,
        rows: &[Binding<'a>],
        room: &mut Room,
    ) -> Result<Value, Mistake> {
        Filling { tables: self, rows: rows.to_vec(), within: Vec::new(), room }.value(template)
    }
}

fn variables_of<'a>(written: &'a Value, key: &str) -> Result<&'a Map<String, Value>, Mistake> {
    match written.as_object().filter(|variables| !variables.is_empty()) {
        Some(variables) => Ok(variables),
        None => mistake(key, "expected `VARIABLE: TABLE`, such as `{name: names}`".into()),
    }
}

/// How many more values a file may come to. It stops a small file from filling the memory.
pub struct Room(usize);

impl Room {
    pub const MAX_VALUES: usize = 500_000;
    pub const EXCEEDED: &str =
        "these rows' cases come to more than the limit of 500,000 values in a file";

    pub fn for_a_file() -> Self {
        Self(Self::MAX_VALUES)
    }

    pub fn unlimited() -> Self {
        Self(usize::MAX)
    }

    fn take(&mut self, values: usize, culprit: &str) -> Result<(), Mistake> {
        let Some(left) = self.0.checked_sub(values) else {
            return mistake(culprit, Self::EXCEEDED.into());
        };
        self.0 = left;
        Ok(())
    }
}

struct Filling<'a, 'b> {
    tables: &'b Tables<'a>,
    /// A later one hides an earlier one with the same variable.
    rows: Vec<Binding<'a>>,
    /// The variables whose cells are being filled in, the innermost last.
    within: Vec<&'a str>,
    room: &'b mut Room,
}

impl<'a> Filling<'a, '_> {
    fn value(&mut self, template: &'a Value) -> Result<Value, Mistake> {
        self.room.take(1, FOR_EACH)?;
        match template {
            Value::String(text) => match whole_placeholder(text) {
                Some(name) => self.cell(name, text),
                None => self.text(text).map(Into::into),
            },
            Value::Array(items) => {
                let mut list = Vec::new();
                items.iter().try_for_each(|item| self.push(item, &mut list))?;
                Ok(list.into())
            }
            Value::Object(entries) if entries.contains_key(FOR) => self.joined_copies(entries),
            Value::Object(entries) => self.entries(entries.iter()).map(Into::into),
            plain => Ok(plain.clone()),
        }
    }

    /// A list that takes the place of an item gives its own items.
    fn push(&mut self, item: &'a Value, list: &mut Vec<Value>) -> Result<(), Mistake> {
        let values = match item {
            Value::Array(_) => vec![vec![self.value(item)?].into()],
            Value::Object(entries) if entries.contains_key(FOR) => self.copies(entries)?,
            _ => vec![self.value(item)?],
        };
        for value in values {
            match value {
                Value::Array(items) => list.extend(items),
                one => list.push(one),
            }
        }
        Ok(())
    }

    fn entries(
        &mut self,
        entries: impl Iterator<Item = (&'a String, &'a Value)>,
    ) -> Result<Map<String, Value>, Mistake> {
        entries.map(|(key, value)| Ok((self.text(key)?, self.value(value)?))).collect()
    }

    /// Outside a list, texts become one text, and mappings one mapping with the keys beside `$for`.
    fn joined_copies(&mut self, entries: &'a Map<String, Value>) -> Result<Value, Mistake> {
        let copies = self.copies(entries)?;
        if copies.iter().all(Value::is_string) {
            return Ok(copies.iter().filter_map(Value::as_str).collect::<String>().into());
        }
        let beside = entries.iter().filter(|(key, _)| ![FOR, EACH].contains(&key.as_str()));
        let mut all = self.entries(beside)?;
        for copy in copies {
            let Value::Object(more) = copy else {
                return mistake(EACH, "outside a list, `$each` is a text or a mapping".into());
            };
            all.extend(more);
        }
        Ok(all.into())
    }

    fn copies(&mut self, entries: &'a Map<String, Value>) -> Result<Vec<Value>, Mistake> {
        let mut variables = variables_of(&entries[FOR], FOR)?.iter();
        let (Some((variable, table)), None, Some(each)) =
            (variables.next(), variables.next(), entries.get(EACH))
        else {
            return mistake(FOR, "`$for` takes one variable, and has `$each` beside it".into());
        };
        let table = match table.as_str().and_then(|text| Some((whole_placeholder(text)?, text))) {
            Some((name, text)) => self.written_cell(name, text)?.1,
            None => table,
        };
        let mut copies = Vec::new();
        for row in self.tables.rows(variable, table, 0, self.room)? {
            self.rows.push(row);
            copies.push(self.value(each)?);
            self.rows.pop();
        }
        Ok(copies)
    }

    fn text(&mut self, template: &str) -> Result<String, Mistake> {
        let (mut text, mut rest) = (String::new(), template);
        while let Some((before, after)) = rest.split_once("${")
            && let Some((name, after)) = after.split_once('}')
        {
            text.extend([before, &plain_text(&self.cell(name, template)?)]);
            rest = after;
        }
        self.room.take((text.len() + rest.len()) / BYTES_PER_VALUE, FOR_EACH)?;
        Ok(text + rest)
    }

    /// `name` is `VARIABLE.COLUMN`, or a variable alone for the name of its row.
    fn cell(&mut self, name: &str, culprit: &str) -> Result<Value, Mistake> {
        let innermost = self.within.last().or(self.rows.last().map(|row| &row.variable));
        if let (VARIABLE, Some(variable)) = (name, innermost) {
            return Ok((*variable).into());
        }
        if !name.contains('.') {
            return Ok(self.row(name, culprit)?.name.clone());
        }
        if self.within.len() > MAX_DEPTH {
            return mistake(culprit, format!("`${{{name}}}` includes itself"));
        }
        let (variable, cell) = self.written_cell(name, culprit)?;
        self.within.push(variable);
        let filled = self.value(cell);
        self.within.pop();
        // The cell may lie in another file.
        filled.map_err(|inner| Mistake { culprit: culprit.into(), ..inner })
    }

    fn written_cell(&self, name: &str, culprit: &str) -> Result<(&'a str, &'a Value), Mistake> {
        let (variable, column) = name.split_once('.').unwrap_or((name, ""));
        let row = self.row(variable, culprit)?;
        match row.cells.get(column) {
            Some(cell) => Ok((row.variable, cell)),
            None => mistake(culprit, format!("the row `{}` has no column `{column}`", row.row())),
        }
    }

    fn row(&self, variable: &str, culprit: &str) -> Result<&Binding<'a>, Mistake> {
        match self.rows.iter().rfind(|row| row.variable == variable) {
            Some(row) => Ok(row),
            None => {
                let known = joined(self.rows.iter().map(|row| row.variable), ", ");
                mistake(culprit, format!("there is no variable `{variable}` here, only {known}"))
            }
        }
    }
}

fn whole_placeholder(text: &str) -> Option<&str> {
    text.strip_prefix("${")?.strip_suffix('}').filter(|name| !name.contains('}'))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn cases(for_each: Value, template: Value) -> Result<Vec<Value>, String> {
        let file = json!({
            "small": {"one": {"n": 1, "steps": [{"as": "${variable}"}, "x"]}},
            "large": {"ten": {"n": 10, "steps": []}},
            "both": ["small", "large"],
            "circle": ["circle"],
        });
        let (tables, room) = (Tables(vec![&file]), &mut Room::for_a_file());
        let all = tables.combinations(&for_each, room).map_err(|mistake| mistake.cause)?;
        all.iter().map(|rows| tables.fill(&template, rows, room).map_err(|own| own.cause)).collect()
    }

    #[test]
    fn each_combination_is_filled_into_values_texts_and_keys() {
        let all = cases(json!({"a": "both", "b": "both"}), json!({"${a}": ["${a.n}", "n${b.n}"]}));
        let expected = json!([
            {"one": [1, "n1"]}, {"one": [1, "n10"]}, {"ten": [10, "n1"]}, {"ten": [10, "n10"]},
        ]);
        assert_eq!(json!(all.unwrap()), expected);
    }

    #[test]
    fn a_list_in_place_of_an_item_gives_its_items() {
        let all =
            cases(json!({"a": "small", "b": "small"}), json!(["${a.steps}", "${b.steps}", [1]]));
        assert_eq!(all.unwrap(), [json!([{"as": "a"}, "x", {"as": "b"}, "x", [1]])]);
    }

    #[test]
    fn copies_make_items_a_text_or_entries() {
        let template = json!({
            "list": [0, {"$for": {"n": 2}, "$each": "${n}"}],
            "text": {"$for": {"n": "${a.n}"}, "$each": "."},
            "entries": {"own": 0, "$for": {"row": "both"}, "$each": {"${row}": "${row.n}"}},
        });
        let expected = json!({"list": [0, 1, 2], "text": "..........", "entries": {"own": 0, "one": 1, "ten": 10}});
        assert_eq!(cases(json!({"a": "large"}), template).unwrap(), [expected]);
    }

    #[test]
    fn what_has_no_end_is_refused() {
        let endless = json!({"$for": {"n": 9999}, "$each": {"$for": {"m": 9999}, "$each": "x"}});
        for (for_each, template, cause) in [
            (json!({"a": "circle"}), json!(0), "includes itself"),
            (json!({"a": {"row": {"x": "${a.x}"}}}), json!("${a.x}"), "includes itself"),
            (json!({"a": 1000, "b": 1000}), json!(0), "the limit"),
            (json!({"a": 1}), endless, "the limit"),
        ] {
            assert!(cases(for_each, template).unwrap_err().contains(cause));
        }
    }
}
