//! Which commit of which repository a folder of cases comes from.

use std::path::Path;
use std::process::{Command, Stdio};

/// A commit of a repository on GitHub.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
pub struct Checkout {
    /// `owner/name` on GitHub.
    pub repository: String,
    pub commit: String,
    pub dirty: bool,
}

/// What the user says of it, which comes before what git says.
#[derive(Default)]
pub struct Stated {
    pub repository: Option<String>,
    pub commit: Option<String>,
    pub dirty: bool,
}

impl Checkout {
    pub fn of(folder: &Path, stated: Stated) -> Option<Self> {
        let git = |arguments: &[&str]| {
            let mut git = Command::new("git");
            // A checkout's own configuration could otherwise have `status` run a program.
            git.args(["-c", "core.fsmonitor=false", "-C"]).arg(folder).args(arguments);
            let output =
                git.stdin(Stdio::null()).output().ok().filter(|output| output.status.success())?;
            Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
        };
        // A copy that merely lies inside some other repository does not come from it.
        let is_tracked = git(&["ls-files", "--", "."]).is_some_and(|files| !files.is_empty());
        let head = is_tracked.then(|| git(&["rev-parse", "HEAD"])).flatten();
        let origin = || github_name(&git(&["remote", "get-url", "origin"]).filter(|_| is_tracked)?);
        let has_changes = || {
            git(&["status", "--porcelain", "--untracked-files=normal"])
                .is_none_or(|changes| !changes.is_empty())
        };

        let commit = stated.commit.or(head.clone()).filter(|commit| is_commit(commit))?;
        Some(Self {
            repository: stated.repository.or_else(origin)?,
            dirty: stated.dirty || (head.as_ref() == Some(&commit) && has_changes()),
            commit,
        })
    }
}

pub fn is_commit(text: &str) -> bool {
    text.len() == 40 && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
}

pub fn is_repository(text: &str) -> bool {
    let is_name = |name: &str| {
        !name.is_empty()
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.-".contains(&byte))
    };
    text.split_once('/').is_some_and(|(owner, name)| is_name(owner) && is_name(name))
}

fn github_name(remote: &str) -> Option<String> {
    let (before, path) = remote.split_once("github.com")?;
    let name = path.strip_prefix([':', '/'])?.trim_end_matches('/');
    let name = name.strip_suffix(".git").unwrap_or(name);
    ((before.is_empty() || before.ends_with(['/', '@'])) && is_repository(name))
        .then(|| name.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_github_remote_gives_its_name_and_no_credential() {
        for remote in [
            "git@github.com:o/n.git",
            "https://token@github.com/o/n",
            "ssh://git@github.com/o/n.git/",
        ] {
            assert_eq!(github_name(remote).as_deref(), Some("o/n"));
        }
        for remote in [
            "https://notgithub.com/o/n",
            "https://github.com.example/o/n",
            "https://github.com/o",
            "../n",
        ] {
            assert_eq!(github_name(remote), None);
        }
    }
}
