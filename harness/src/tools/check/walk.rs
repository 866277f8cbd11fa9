//! From paths to sets of documents: the files that were named are one set, and each folder is one.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use super::lines::{Contents, JsonLines, open};
use super::output::{Output, Record};
use crate::model::checker::{Checker, DocumentFindings, Entry, Place, Role, Set, SetFindings};
use crate::model::{MAX_ELEMENTS, SavedDocument};

const MAX_SET_BYTES: usize = 256 << 20;

/// A folder may hold these without their being anything to judge.
const PROSE: [&str; 3] = ["README", "LICENSE", "NOTICE"];

/// What editors and file managers leave in a folder, in lower case.
const LITTER: [&str; 2] = ["thumbs.db", "desktop.ini"];
const BACKUP_ENDINGS: [&str; 3] = ["~", ".bak", ".orig"];

/// Gives the names of the kinds that it judged.
pub fn check_paths(
    paths: &[PathBuf],
    checkers: &mut [Box<dyn Checker>],
    output: &mut Output,
) -> HashSet<&'static str> {
    let mut walk = Walk { checkers, output, open_folders: Vec::new(), kinds_met: HashSet::new() };
    walk.together(paths, &[]);
    walk.kinds_met
}

fn is_hidden_or_litter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    let is_litter = LITTER.contains(&name.as_str())
        || BACKUP_ENDINGS.iter().any(|ending| name.ends_with(ending))
        || (name.starts_with('#') && name.ends_with('#'));
    name.starts_with('.') || (is_litter && !path.is_dir())
}

fn is_prose(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default();
    PROSE.iter().any(|name| stem.eq_ignore_ascii_case(name))
        && path.extension().is_none_or(|ending| ending != "json" && ending != "jsonl")
}

struct Walk<'a, 'o> {
    checkers: &'a mut [Box<dyn Checker>],
    output: &'a mut Output<'o>,
    open_folders: Vec<PathBuf>,
    kinds_met: HashSet<&'static str>,
}

#[derive(Default)]
struct Held {
    entries: Vec<Entry>,
    bytes: usize,
}

impl Held {
    fn push(&mut self, entry: Entry) -> io::Result<()> {
        self.bytes += entry.document.bytes.len();
        if self.bytes > MAX_SET_BYTES {
            return Err(io::Error::other(format!(
                "the documents given together pass the limit of {} MiB; split them into folders",
                MAX_SET_BYTES >> 20
            )));
        }
        self.entries.push(Entry { index: self.entries.len(), ..entry });
        Ok(())
    }
}

impl Walk<'_, '_> {
    fn together(&mut self, paths: &[PathBuf], inherited: &[&[Entry]]) {
        let (folders, files): (Vec<_>, Vec<_>) = paths.iter().partition(|path| path.is_dir());
        let (mut held, mut streams) = (Held::default(), Vec::new());
        for path in files {
            let read = open(path).and_then(|contents| match contents {
                Contents::One(document) => self.hold(*document, &mut held),
                Contents::Many(lines) => {
                    // A file is opened again in its turn, which spares descriptors. A pipe cannot be.
                    streams.push((path, (!path.is_file()).then_some(lines)));
                    Ok(())
                }
            });
            self.report_failure(path, read);
            if held.bytes > MAX_SET_BYTES {
                return;
            }
        }

        let around = [inherited, &[&held.entries]].concat();
        let mut linked = Held { entries: Vec::new(), bytes: held.bytes };
        for (path, lines) in streams {
            let contents = lines.map_or_else(|| open(path), |lines| Ok(Contents::Many(lines)));
            let read = contents.and_then(|contents| match contents {
                Contents::Many(lines) => self.stream(lines, &around, &mut linked),
                Contents::One(_) => Err(io::Error::other("it changed while it was being read")),
            });
            self.report_failure(path, read);
        }
        for path in folders {
            let read = self.folder(path, &around);
            self.report_failure(path, read);
        }
        let indices = held.entries.len()..;
        held.entries.extend(
            linked.entries.into_iter().zip(indices).map(|(entry, index)| Entry { index, ..entry }),
        );
        self.judge(&held.entries, inherited);
    }

    fn folder(&mut self, path: &Path, inherited: &[&[Entry]]) -> io::Result<()> {
        let real = path.canonicalize()?;
        if self.open_folders.contains(&real) {
            return Err(io::Error::other("it links to a folder that contains it"));
        }
        let mut paths = Vec::new();
        for entry in path.read_dir()? {
            let path = entry?.path();
            if is_hidden_or_litter(&path) {
                continue;
            }
            // Opening a pipe that nobody writes to would never return.
            if path.is_file() || path.is_dir() {
                paths.push(path);
            } else {
                self.output.add(&Record::unreadable(&path, "not a regular file"));
            }
        }
        paths.sort();
        let before = self.output.totals.documents();
        self.open_folders.push(real);
        self.together(&paths, inherited);
        self.open_folders.pop();
        if self.open_folders.is_empty() && self.output.totals.documents() == before {
            return Err(io::Error::other("the folder holds nothing to check"));
        }
        Ok(())
    }

    fn stream(
        &mut self,
        mut lines: JsonLines,
        inherited: &[&[Entry]],
        linked: &mut Held,
    ) -> io::Result<()> {
        let (mut context, mut parts) = (Held::default(), Held::default());
        let mut read_all = || {
            while let Some(document) = lines.next_record()? {
                let Some(entry) = self.recognised(document) else { continue };
                let around = [inherited, &[&context.entries]].concat();
                match entry.kind.role {
                    Role::Context => context.push(entry)?,
                    Role::Linked => linked.push(entry)?,
                    Role::Part => {
                        if parts.entries.iter().any(|earlier| earlier.kind == entry.kind) {
                            self.judge(&std::mem::take(&mut parts).entries, &around);
                        }
                        parts.push(entry)?;
                    }
                    Role::Alone | Role::Ignored => self.judge(&[entry], &around),
                }
            }
            Ok(())
        };
        let read = read_all();
        self.judge(&parts.entries, &[inherited, &[&context.entries]].concat());
        self.judge(&context.entries, inherited);
        read
    }

    fn hold(&mut self, document: SavedDocument, held: &mut Held) -> io::Result<()> {
        let is_known = self.checkers.iter().any(|one| one.recognise(&document).is_some());
        let elements = if is_known { None } else { document.elements() };
        let documents = elements.unwrap_or_else(|| vec![document]).into_iter();
        documents.filter_map(|one| self.recognised(one)).try_for_each(|entry| held.push(entry))
    }

    /// Reports a document that no checker knows.
    fn recognised(&mut self, document: SavedDocument) -> Option<Entry> {
        let mut checkers = self.checkers.iter().enumerate();
        let known = checkers.find_map(|(owner, one)| Some((owner, one.recognise(&document)?)));
        if let Some((owner, kind)) = known {
            return (kind.role != Role::Ignored).then_some(Entry {
                kind,
                document,
                owner,
                index: 0,
            });
        }
        if is_prose(&document.path) && !self.open_folders.is_empty() {
            return None;
        }
        let text = document.text.trim_start();
        let mut findings = DocumentFindings::default();
        match &document.json {
            _ if text.is_empty() => findings.unreadable("", "the file is empty"),
            Err(error) if text.starts_with(['{', '[']) || text.contains('\u{fffd}') => {
                findings.unreadable(Place::Offset(error.offset), &error.cause);
            }
            Ok(serde_json::Value::Array(all)) if all.len() > MAX_ELEMENTS => findings.unreadable(
                "",
                format!("the array passes the limit of {MAX_ELEMENTS} elements; use JSON Lines"),
            ),
            _ => findings.unreadable("", "not a kind of document that ra-bench knows"),
        }
        self.output.add(&Record::of(&document, None, findings));
        None
    }

    fn judge(&mut self, entries: &[Entry], inherited: &[&[Entry]]) {
        let mut set_findings =
            SetFindings(entries.iter().map(|_| DocumentFindings::default()).collect());
        for (owner, checker) in self.checkers.iter_mut().enumerate() {
            let entries: Vec<_> = entries.iter().filter(|entry| entry.owner == owner).collect();
            if !entries.is_empty() {
                checker.check(&Set { entries, inherited }, &mut set_findings);
            }
        }
        for (entry, findings) in entries.iter().zip(set_findings.0) {
            self.kinds_met.insert(entry.kind.name);
            self.output.add(&Record::of(&entry.document, Some(entry.kind.name), findings));
        }
    }

    fn report_failure(&mut self, path: &Path, read: io::Result<()>) {
        if let Err(error) = read {
            self.output.add(&Record::unreadable(path, error));
        }
    }
}
