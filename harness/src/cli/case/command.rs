use super::{export, lint, new, strength};
use crate::cli::command::block_on;
use crate::cli::document::print;
use crate::cli::exit::{Exit, Unusable};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write a case file to start from, with the schema for your editor
    New(new::Arguments),
    /// Report every problem in a folder of cases
    #[command(after_help = lint::EXIT_CODES)]
    Lint(lint::Arguments),
    /// Print the JSON Schema for case files
    Schema,
    /// Run the cases against every named fault, and show which catch which
    #[command(after_help = strength::EXIT_CODES)]
    Strength(strength::Arguments),
    /// Write cases in the layout that their spec's authors use (CWA has one)
    Export(export::Arguments),
}

pub fn case(command: &Command) -> Result<Exit, Unusable> {
    match command {
        Command::New(arguments) => new::new(arguments),
        Command::Lint(arguments) => block_on(lint::lint(arguments)),
        Command::Schema => print(ra_bench_schemas::files::CASE).map(|()| Exit::Success),
        Command::Strength(arguments) => block_on(strength::strength(arguments)),
        Command::Export(arguments) => export::export(arguments),
    }
}
