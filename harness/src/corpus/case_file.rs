//! What case files of every suite have in common: the header and the table of variations.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde_json::{Map, Value};

use super::{Case, Deferred, Document, LoadError, Node, Origin, Requirement, Source, Surroundings};
use crate::suites::{self, Suite};
use crate::text::joined;

const FORMAT: u32 = 1;
const HEADER_KEYS: [&str; 5] = ["format", "title", "requirements", "draft", "variations"];

pub fn check_format(root: &Node) -> Result<(), LoadError> {
    match root.optional::<u32>("format")? {
        None | Some(FORMAT) => Ok(()),
        Some(other) => Err(root
            .near("format")
            .error(format!("this release reads format {FORMAT}, not {other}"))),
    }
}

/// The cases in one file.
pub fn read(
    document: Document,
    surroundings: &Surroundings,
    known: &[Requirement],
) -> Result<Vec<Case>, LoadError> {
    let document = Arc::new(document);
    let root = document.root();
    if root.value.is_null() {
        return Err(root.error("the file is empty"));
    }
    let mut template = root.mapping()?.clone();
    check_format(&root)?;
    let Some(table) = root.get("variations") else {
        return Ok(vec![read_one(&document, template.into(), surroundings, known)?]);
    };
    template.remove("variations");
    if table.mapping()?.is_empty() {
        return Err(table.error("the table of variations is empty"));
    }
    let read_row = |name: &String| {
        let row = table.near(name);
        let filled = fill(&template, &row)?;
        let mut case = read_one(&document, filled, surroundings, known)
            .map_err(|error| error.noting(format!("in the variation `{name}`")))?;
        case.id = format!("{}/{name}", case.id);
        case.source = Some(Source { document: document.clone(), variation: Some(name.clone()) });
        Ok(case)
    };
    table.mapping()?.keys().map(read_row).collect()
}

fn read_one(
    document: &Arc<Document>,
    content: Value,
    surroundings: &Surroundings,
    known: &[Requirement],
) -> Result<Case, LoadError> {
    let root = document.root().with_value(&content);
    // Before the suite is known, so that a misspelt header key is named as such.
    let all_keys = suites::ALL.iter().flat_map(|suite| suite.case_keys());
    root.allow_keys(&HEADER_KEYS.iter().chain(all_keys).copied().collect::<Vec<_>>())?;

    let list = root.required("requirements")?;
    let cited = list.items()?.iter().map(|id| find(id, known)).collect::<Result<Vec<_>, _>>()?;
    let highest = cited.iter().max_by_key(|requirement| requirement.level);
    let highest = highest.ok_or_else(|| list.error("a case cites at least one requirement"))?;
    if cited.iter().any(|requirement| requirement.suite != highest.suite) {
        return Err(list.error("these requirements belong to different suites"));
    }
    let suite = suites::named(&highest.suite).map_err(|cause| list.error(cause))?;
    root.allow_keys(&[&HEADER_KEYS[..], suite.case_keys()].concat())?;

    let path = surroundings.path.as_str();
    let stem = path.rsplit_once('.').map_or(path, |(stem, _)| stem);
    let name = stem.strip_prefix(&format!("{}/", suite.name())).unwrap_or(stem);
    Ok(Case {
        id: format!("{}/{name}", suite.name()),
        suite: suite.name(),
        group: name.split_once('/').map_or("", |(group, _)| group).into(),
        title: root.required("title")?.decode()?,
        requirements: cited.iter().map(|requirement| requirement.id.clone()).collect(),
        level: highest.level,
        draft: root.optional("draft")?,
        file: surroundings.library.files.name(path),
        origin: Origin::CaseFile,
        source: Some(Source { document: document.clone(), variation: None }),
        scenario: scenario(suite, document.clone(), content, surroundings.clone())?,
    })
}

/// A user's mistakes are all reported before anything runs. Each bundled case has its own test.
fn scenario(
    suite: &'static dyn Suite,
    document: Arc<Document>,
    content: Value,
    near: Surroundings,
) -> Result<Deferred, LoadError> {
    let is_bundled = near.library.is_bundled;
    let read = move || suite.read_case(&document.root().with_value(&content), &near);
    if is_bundled {
        return Ok(Deferred::new(move || read().unwrap_or_else(|error| panic!("{error}"))));
    }
    read().map(Deferred::ready)
}

fn find<'a>(node: &Node, known: &'a [Requirement]) -> Result<&'a Requirement, LoadError> {
    let id: String = node.decode()?;
    known.iter().find(|requirement| requirement.id == id).ok_or_else(|| {
        let ids: Vec<&str> = known.iter().map(|requirement| requirement.id.as_str()).collect();
        let hint = match similar::get_close_matches(id.as_str(), &ids, 1, 0.7)[..] {
            [close] => format!("did you mean `{close}`?"),
            _ => "`ra-bench list --requirements` shows them all".into(),
        };
        node.error(format!("unknown requirement `{id}`; {hint}"))
    })
}

/// Puts a row's values in place of each `$column`, as a whole value or as a word of the title.
fn fill(template: &Map<String, Value>, row: &Node) -> Result<Value, LoadError> {
    let mut filling = Filling { columns: row.mapping()?, used: BTreeSet::new() };
    let mut filled = Value::Object(template.clone());
    filling.values(&mut filled);
    if let Some(Value::String(title)) = filled.get_mut("title") {
        *title = filling.words(title);
    }
    match filling.columns.keys().find(|column| !filling.used.contains(column.as_str())) {
        Some(column) => Err(row.near(column).error(format!("the case never uses `${column}`"))),
        None => Ok(filled),
    }
}

struct Filling<'a> {
    columns: &'a Map<String, Value>,
    used: BTreeSet<&'a str>,
}

impl<'a> Filling<'a> {
    fn column(&mut self, placeholder: &str) -> Option<&'a Value> {
        let (name, value) = self.columns.get_key_value(placeholder.strip_prefix('$')?)?;
        self.used.insert(name);
        Some(value)
    }

    fn values(&mut self, value: &mut Value) {
        match value {
            Value::String(text) => {
                if let Some(cell) = self.column(text) {
                    *value = cell.clone();
                }
            }
            Value::Array(items) => items.iter_mut().for_each(|item| self.values(item)),
            Value::Object(entries) => entries.values_mut().for_each(|entry| self.values(entry)),
            _ => {}
        }
    }

    fn words(&mut self, title: &str) -> String {
        let fill_word = |word: &str| {
            let placeholder = word.trim_end_matches([',', '.', ':', ';']);
            match self.column(placeholder) {
                Some(Value::String(text)) => word.replacen(placeholder, text, 1),
                Some(other) => word.replacen(placeholder, &other.to_string(), 1),
                None => word.to_owned(),
            }
        };
        joined(title.split(' ').map(fill_word), " ")
    }
}
