//! Where a new case goes, and its text.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use ra_bench_schemas::digest::sha256_hex;
use ra_bench_schemas::files;
use serde_json::json;

use crate::corpus::{REQUIREMENTS_FILE, has_requirements, is_case_file, known_requirements};
use crate::model::{Requirement, StartingCase, Suite, find_requirement};
use crate::suites;
use crate::util::console::{Unusable, say, unwritable};
use crate::util::diagnostics::LoadError;
use crate::util::file_tree::folders_as_written;
use crate::util::text::{joined, printable, printable_path, quoted_path};

/// Not YAML, so it is never taken for a case.
const SCHEMA_FILE: &str = "case.schema.json";

struct NewCaseLocation {
    file: PathBuf,
    /// The folder to give to `--cases`, where the schema lies.
    root: PathBuf,
    /// From the file's folder up to the root.
    folders: Vec<PathBuf>,
}

impl NewCaseLocation {
    fn of(file: &Path, root: Option<&Path>) -> Result<Self, String> {
        let shown = file.display();
        if file.is_dir() || shown.to_string().ends_with(std::path::is_separator) {
            return Err(format!("{shown} is a folder; name a file in it, such as my-case.yaml"));
        }
        let file =
            if file.extension().is_none() { file.with_extension("yaml") } else { file.into() };
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        if name.starts_with('.') || !is_case_file(suites::ALL, &name) {
            return Err(format!(
                "a file called `{name}` would not be read as a case; choose another name, ending in .yaml"
            ));
        }
        let or_here = |folder: &Path| if folder == "" { ".".into() } else { folder.to_owned() };
        let above = file.parent().into_iter().flat_map(folders_as_written);
        let mut folders: Vec<PathBuf> = above.map(or_here).collect();
        let nearest = |has: fn(&Path) -> bool| folders.iter().position(|folder| has(folder));
        let depth = match root {
            None => nearest(has_requirements)
                .max(nearest(|own| own.join(SCHEMA_FILE).is_file()))
                .unwrap_or_else(|| {
                    folders
                        .array_windows()
                        .take_while(|[inner, outer]| holds_only(outer, inner))
                        .count()
                }),
            Some(root) => {
                let absolute = |path: &Path| std::path::absolute(path).ok();
                let depth = folders.iter().position(|folder| absolute(folder) == absolute(root));
                depth.ok_or_else(|| format!("{shown} does not start with {}", root.display()))?
            }
        };
        folders.truncate(depth + 1);
        Ok(Self { root: folders[depth].clone(), file, folders })
    }

    /// The bundled ones, and those beside or above the file.
    fn requirements(&self) -> Result<Vec<Requirement>, Vec<LoadError>> {
        let folders = self.folders.iter().filter(|folder| has_requirements(folder));
        known_requirements(suites::ALL, folders.map(|folder| folder.join(REQUIREMENTS_FILE)))
    }

    /// As the file refers to it.
    fn schema_path(&self) -> String {
        match self.folders.len() - 1 {
            0 => format!("./{SCHEMA_FILE}"),
            depth => format!("{}{SCHEMA_FILE}", "../".repeat(depth)),
        }
    }
}

/// Whether `outer` is new or has nothing but `inner`, and so was made for the cases.
fn holds_only(outer: &Path, inner: &Path) -> bool {
    let mut entries = fs::read_dir(outer).into_iter().flatten().flatten();
    outer.file_name().is_some()
        && entries.all(|entry| Some(&*entry.file_name()) == inner.file_name())
}

/// What a new case is to be about.
struct Subject {
    suite: &'static Suite,
    cited: Vec<Requirement>,
}

impl Subject {
    /// With no `ids`, the requirement of the suite's starting case.
    fn choose(suite: Option<&str>, ids: &[String], known: &[Requirement]) -> Result<Self, String> {
        let find = |id: &str| find_requirement(id, known).cloned();
        let mut cited = ids.iter().map(|id| find(id)).collect::<Result<Vec<_>, _>>()?;
        let name = suite.or(cited.first().map(|first| &*first.suite));
        let suite = suites::named(name.unwrap_or_default())?;
        if let Some(Requirement { id, suite: other, .. }) =
            cited.iter().find(|requirement| requirement.suite != suite.name)
        {
            return Err(format!("`{id}` belongs to the suite {other}, not {}", suite.name));
        }
        if cited.is_empty() {
            cited.push(find(suite.case_format.starting_case.requirement)?);
        }
        Ok(Self { suite, cited })
    }
}

fn starting_text(Subject { suite, cited }: &Subject, location: &NewCaseLocation) -> String {
    let StartingCase { title, requirement, body } = suite.case_format.starting_case;
    let mut lines =
        vec![format!("# yaml-language-server: $schema={}", location.schema_path()), "#".into()];
    lines.extend(
        cited.iter().map(|own| printable(&format!("# {}: {}", own.id, own.summary.trim()))),
    );
    if cited.iter().any(|own| own.id != requirement) {
        lines.push(format!(
            "#\n# What follows is an example for {requirement}. Rewrite it to test the above."
        ));
    }
    lines.push(format!("title: {title}"));
    lines
        .push(format!("requirements: [{}]", joined(cited.iter().map(|own| scalar(&own.id)), ", ")));
    let place = std::path::absolute(&location.file).unwrap_or_else(|_| location.file.clone());
    lines.push(body.replace("{mark}", &sha256_hex(place.as_os_str().as_encoded_bytes())[..6]));
    lines.join("\n")
}

/// In quotes, unless YAML is sure to read it as the same text without them.
fn scalar(id: &str) -> String {
    let is_plain = id.starts_with(|first: char| first.is_ascii_alphabetic())
        && id.contains('-')
        && id.chars().all(|own| own.is_ascii_alphanumeric() || "-._".contains(own));
    if is_plain { id.into() } else { json!(id).to_string() }
}

/// Says whether the name was free.
fn create(path: &Path, text: &str) -> Result<bool, Unusable> {
    let failed = |error| unwritable(path, error);
    path.parent().map_or(Ok(()), fs::create_dir_all).map_err(failed)?;
    match File::create_new(path) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(false),
        opened => opened
            .and_then(|mut file| file.write_all(text.as_bytes()))
            .map(|()| true)
            .map_err(failed),
    }
}

/// A checkout may have changed the line ends.
fn is_current(schema: &[u8]) -> bool {
    String::from_utf8_lossy(schema).lines().eq(files::CASE.lines())
}

/// `root` is the folder of cases that `file` is in, if the user has said.
pub fn write_new_case(
    file: &Path,
    root: Option<&Path>,
    suite: Option<&str>,
    requirements: &[String],
) -> Result<(), Unusable> {
    let location = NewCaseLocation::of(file, root).map_err(Unusable::new)?;
    let subject =
        Subject::choose(suite, requirements, &location.requirements()?).map_err(Unusable::new)?;
    if !create(&location.file, &starting_text(&subject, &location))? {
        let cause = format!("{} is there already, and was left as it is", location.file.display());
        return Err(Unusable::new(cause));
    }
    say(format_args!("Wrote {}", printable_path(&location.file)));

    let schema = location.root.join(SCHEMA_FILE);
    if create(&schema, files::CASE)? {
        say(format_args!("Wrote {}, for your editor", printable_path(&schema)));
    } else if !fs::read(&schema).is_ok_and(|bytes| is_current(&bytes)) {
        say(format_args!(
            "{} is not this release's; `ra-bench case schema` prints that",
            printable_path(&schema)
        ));
    }
    let root = quoted_path(&location.root);
    say(format_args!(
        "\nEdit the case, then:\n  ra-bench case lint {root}\n  ra-bench run --cases {root}"
    ));
    Ok(())
}
