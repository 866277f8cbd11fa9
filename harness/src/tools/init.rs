//! The files that `ra-bench init` writes.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::suites::ra::default_world;
use crate::util::console::{Unusable, say, unwritable};
use crate::util::text::{joined, printable_path, quoted_path};

const CONFIG: &str = include_str!("../../../adapters/starters/ra-bench.toml");
const WORKFLOW: &str = include_str!("../../../adapters/starters/workflow.yml");

/// The files for one language.
pub struct Starter {
    adapter_name: &'static str,
    adapter: &'static str,
    interpreter: &'static str,
    /// As GitHub's `setup-` actions spell it.
    language: &'static str,
    language_version: &'static str,
}

pub const PYTHON: Starter = Starter {
    adapter_name: "adapter.py",
    adapter: include_str!("../../../adapters/starters/adapter.py"),
    interpreter: if cfg!(windows) { "python" } else { "python3" },
    language: "python",
    language_version: "3.x",
};

pub const NODE: Starter = Starter {
    adapter_name: "adapter.mjs",
    adapter: include_str!("../../../adapters/starters/adapter.mjs"),
    interpreter: "node",
    language: "node",
    language_version: "lts/*",
};

struct StarterFile {
    path: &'static str,
    purpose: &'static str,
    contents: String,
}

impl Starter {
    fn files(&self) -> [StarterFile; 4] {
        let command = format!("{} {}", self.interpreter, self.adapter_name);
        let workflow = (WORKFLOW.replace("@LANGUAGE_VERSION@", self.language_version))
            .replace("@LANGUAGE@", self.language)
            .replace("@RELEASE@", env!("CARGO_PKG_VERSION"));
        let world = format!("{:#}\n", serde_json::json!(default_world()));
        [
            (self.adapter_name, "where the calls to your system go", self.adapter.into()),
            ("ra-bench.toml", "how to start the adapter", CONFIG.replace("@COMMAND@", &command)),
            ("world.json", "the policy that sessions are given, for you to read or load", world),
            (".github/workflows/ra-bench.yml", "CI, if this is a repository's root", workflow),
        ]
        .map(|(path, purpose, contents)| StarterFile { path, purpose, contents })
    }
}

/// The file itself, even as a dangling link, or something else where it needs a folder.
fn obstacle(file: &Path) -> Option<PathBuf> {
    let nearest = file.ancestors().find(|path| path.symlink_metadata().is_ok())?;
    (nearest == file || !nearest.is_dir()).then(|| nearest.into())
}

/// Notes each file and folder that it makes in `made`, so that a failure can be undone.
fn create(path: &Path, contents: &str, made: &mut Vec<PathBuf>) -> io::Result<()> {
    let folders: Vec<_> = path.ancestors().skip(1).collect();
    for folder in folders.into_iter().rev() {
        if !folder.as_os_str().is_empty() && !folder.is_dir() {
            fs::create_dir(folder)?;
            made.push(folder.into());
        }
    }
    let mut file = File::create_new(path)?;
    made.push(path.into());
    file.write_all(contents.as_bytes())
}

fn announce(starter: &Starter, files: &[StarterFile], folder: &Path) {
    let is_here = folder == Path::new(".");
    let place = if is_here { "this folder".into() } else { printable_path(folder) };
    say(format_args!("Wrote, in {place}:"));
    for StarterFile { path, purpose, .. } in files {
        say(format_args!("  {path:32}{purpose}"));
    }
    say("\nNext:");
    if !is_here {
        say(format_args!("  cd {}", quoted_path(folder)));
    }
    let edit = format!("(edit {})", starter.adapter_name);
    for (step, purpose) in [
        ("ra-bench doctor", "checks the adapter, and says what to fill in next"),
        (&edit, "a delegation library starts with `grant` and `execute`"),
        ("ra-bench run", "runs the cases that your handlers reach"),
    ] {
        say(format_args!("  {step:32}{purpose}"));
    }
}

/// Writes all of a starter's files, or none.
pub fn write(starter: &Starter, folder: &Path) -> Result<(), Unusable> {
    let files = starter.files();
    let mut in_the_way: Vec<_> =
        files.iter().filter_map(|file| obstacle(&folder.join(file.path))).collect();
    in_the_way.dedup();
    if !in_the_way.is_empty() {
        return Err(Unusable::new(format!(
            "nothing was written, because of what is already there: {}; move that away, or name another folder",
            joined(in_the_way.iter().map(|path| path.display()), ", ")
        )));
    }
    let mut made = Vec::new();
    for file in &files {
        let path = folder.join(file.path);
        if let Err(error) = create(&path, &file.contents, &mut made) {
            for path in made.iter().rev() {
                let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
            }
            return Err(unwritable(&path, error));
        }
    }
    announce(starter, &files, folder);
    Ok(())
}
