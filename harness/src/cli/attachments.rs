//! The digests of the files given to `--attach`.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use crate::report::Attachment;
use crate::util::console::Unusable;

const MAX_ATTACHMENTS: usize = 100;

/// A file that is named twice is listed once.
pub fn attachments(paths: &[PathBuf]) -> Result<Vec<Attachment>, Unusable> {
    if paths.len() > MAX_ATTACHMENTS {
        return Err(Unusable::new(format!(
            "attach at most {MAX_ATTACHMENTS} files, or an archive"
        )));
    }
    let mut all = Vec::new();
    for path in paths {
        let sha256 = digest(path)
            .map_err(|error| Unusable::new(format!("cannot attach {}: {error}", path.display())))?;
        let name = path.file_name().unwrap_or_default().to_string_lossy().into();
        let attachment = Attachment { name, sha256 };
        if !all.contains(&attachment) {
            all.push(attachment);
        }
    }
    Ok(all)
}

fn digest(path: &Path) -> io::Result<String> {
    // Opening a pipe would wait for a writer, and a device may never end.
    if !path.metadata()?.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    let (mut file, mut digest, mut chunk) = (File::open(path)?, Sha256::new(), vec![0; 64 << 10]);
    loop {
        match file.read(&mut chunk)? {
            0 => return Ok(hex::encode(digest.finalize())),
            length => digest.update(&chunk[..length]),
        }
    }
}
