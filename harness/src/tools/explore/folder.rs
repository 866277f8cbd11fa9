//! The folder of findings. A file's first line tells whether it is still as it was written here.

use std::io;
use std::path::{Path, PathBuf};

use ra_bench_schemas::digest::sha256_hex;
use walkdir::WalkDir;

use crate::util::files::{read_bytes, write_whole};

const MARK: &str = "# The next exploration removes this file, unless it is edited or renamed: ";
const MAX_BYTES: u64 = 4 << 20;

/// The folder that findings are written to.
pub struct Folder {
    root: PathBuf,
    /// The YAML files that were there, and that no exploration left as they are.
    pub others: usize,
}

impl Folder {
    /// Removes an earlier exploration's cases, which must never pass for this one's.
    pub fn cleared(root: &Path) -> io::Result<Self> {
        std::fs::create_dir_all(root)?;
        tempfile::tempfile_in(root)?;
        let mut folder = Self { root: root.into(), others: 0 };
        for entry in WalkDir::new(root).max_depth(3).into_iter().filter_map(Result::ok) {
            let path = entry.path();
            if path.extension().is_none_or(|extension| extension != "yaml") {
                continue;
            }
            if entry.file_type().is_file() && folder.wrote(path) {
                std::fs::remove_file(path)?;
            } else {
                folder.others += 1;
            }
        }
        Ok(folder)
    }

    pub fn path(&self) -> &Path {
        &self.root
    }

    /// Writes `name`.yaml, or takes a number as well if someone else's file has that name.
    pub fn save(&self, name: &str, text: &str) -> io::Result<PathBuf> {
        let mut path = self.root.join(format!("{name}.yaml"));
        let mut number = 1;
        while path.symlink_metadata().is_ok() {
            number += 1;
            path = self.root.join(format!("{name}-{number}.yaml"));
        }
        std::fs::create_dir_all(path.parent().unwrap_or(&self.root))?;
        write_whole(&path, |out| write!(out, "{}\n{text}", self.first_line(&path, text)))?;
        Ok(path)
    }

    fn wrote(&self, path: &Path) -> bool {
        let Ok(bytes) = read_bytes(path, MAX_BYTES) else { return false };
        // A checkout may have changed the line ends.
        let text = String::from_utf8_lossy(&bytes).replace("\r\n", "\n");
        text.split_once('\n').is_some_and(|(first, rest)| first == self.first_line(path, rest))
    }

    fn first_line(&self, path: &Path, text: &str) -> String {
        let name = path.strip_prefix(&self.root).unwrap_or(path).to_string_lossy();
        format!("{MARK}{}", &sha256_hex(format!("{}\n{text}", name.replace('\\', "/")))[..16])
    }
}
