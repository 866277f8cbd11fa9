//! `ra-bench case new`

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use ra_bench_schemas::files;

use crate::authoring::{SCHEMA_FILE, Site, Subject, starting_text};
use crate::cli::exit::{Exit, Unusable};
use crate::cli::output::{say, unwritable};
use crate::cli::selection::suite_names;
use crate::text::{printable_path, quoted_path};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("subject").required(true).multiple(true))]
pub struct Arguments {
    /// The file to write, such as my-cases/group/name.yaml. None is ever overwritten
    file: PathBuf,

    /// The suite that the case is for
    #[arg(long, value_name = "SUITE", value_parser = suite_names(), group = "subject")]
    suite: Option<String>,

    /// A requirement to cite, which decides the suite (repeatable)
    #[arg(long = "requirement", value_name = "ID", group = "subject")]
    requirements: Vec<String>,

    /// The folder of cases that FILE is in [default: the nearest with a requirements.yaml or a
    /// schema, or else FILE's own]
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
}

pub fn new(Arguments { file, suite, requirements, cases }: &Arguments) -> Result<Exit, Unusable> {
    let site = Site::of(file, cases.as_deref()).map_err(Unusable::new)?;
    let subject = Subject::choose(suite.as_deref(), requirements, &site.requirements()?)
        .map_err(Unusable::new)?;
    if !create(&site.file, &starting_text(&subject, &site))? {
        let cause = format!("{} is there already, and was left as it is", site.file.display());
        return Err(Unusable::new(cause));
    }
    say(format_args!("Wrote {}", printable_path(&site.file)));

    let schema = site.root.join(SCHEMA_FILE);
    if create(&schema, files::CASE)? {
        say(format_args!("Wrote {}, for your editor", printable_path(&schema)));
    } else if !fs::read(&schema).is_ok_and(|bytes| is_current(&bytes)) {
        say(format_args!(
            "{} is not this release's; `ra-bench case schema` prints that",
            printable_path(&schema)
        ));
    }
    let root = quoted_path(&site.root);
    say(format_args!(
        "\nEdit the case, then:\n  ra-bench case lint {root}\n  ra-bench run --cases {root}"
    ));
    Ok(Exit::Success)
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
