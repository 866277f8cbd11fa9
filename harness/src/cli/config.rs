//! `ra-bench.toml`: what a project would otherwise type at every run.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::exit::Unusable;
use super::target::TargetArguments;
use crate::corpus::TomlFile;
use crate::suites;

pub const FILE_NAME: &str = "ra-bench.toml";
const FORMAT: i64 = 1;
const TABLES: &[&str] = &["target", "target.access"];

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    #[serde(rename = "format")]
    _format: IgnoredAny,
    pub suites: Vec<SuiteName>,
    pub cases: Option<PathBuf>,
    pub baseline: Option<PathBuf>,
    pub strict: bool,
    pub seed: Option<u64>,
    pub jobs: Option<NonZeroUsize>,
    pub target: TargetArguments,
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct SuiteName(pub String);

impl TryFrom<String> for SuiteName {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        suites::named(&name).map(|_| Self(name))
    }
}

#[derive(clap::Args)]
pub struct ConfigArgument {
    /// Defaults for these options [default: ra-bench.toml, if it is there]
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
}

impl ConfigArgument {
    /// Its paths and commands start from its own folder.
    pub fn read(&self) -> Result<Config, Unusable> {
        let path = match &self.config {
            Some(path) => path,
            None if Path::new(FILE_NAME).symlink_metadata().is_ok() => Path::new(FILE_NAME),
            None => return Ok(Config::default()),
        };
        let read = TomlFile::read(path).and_then(|file| file.decode::<Config>(FORMAT, TABLES));
        let mut config = read.map_err(|error| error.without_source())?;
        let mistake = |why: &str| Unusable::new(format!("{}: {why}", path.display()));
        let folder = path.parent().unwrap_or(Path::new(""));
        let own = [("cases", &mut config.cases), ("baseline", &mut config.baseline)];
        for (key, path) in own.into_iter().chain(config.target.access.paths()) {
            let Some(path) = path else { continue };
            if path.as_os_str().is_empty() {
                return Err(mistake(&format!("`{key}` is empty; give a path, or leave it out")));
            }
            *path = folder.join(&*path);
        }
        config.target.folder = (!folder.as_os_str().is_empty()).then(|| folder.into());
        config.target.check().map_err(mistake)?;
        Ok(config)
    }
}
