//! `ra-bench init`

use std::path::PathBuf;

use super::command::Exit;
use crate::tools::init;
use crate::util::console::Unusable;

#[derive(clap::Args)]
pub struct Arguments {
    /// The adapter's language. Any other can speak the same protocol
    language: Language,

    /// Where the files go. None is ever overwritten
    #[arg(value_name = "DIR", default_value = ".")]
    folder: PathBuf,

    /// What kind of system the adapter is for
    #[arg(long, default_value = "library")]
    kind: init::Kind,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Language {
    Python,
    Node,
}

pub fn init(Arguments { language, folder, kind }: &Arguments) -> Result<Exit, Unusable> {
    let language = match language {
        Language::Python => init::PYTHON,
        Language::Node => init::NODE,
    };
    init::write(&init::Starter { language, kind: *kind }, folder).map(|()| Exit::Success)
}
