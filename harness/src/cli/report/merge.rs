//! `ra-bench report merge`

use std::path::{Path, PathBuf};

use super::command::Stop;
use super::verify::Cases;
use crate::audit;
use crate::cli::exit::{Exit, Unusable};
use crate::cli::output::OutputArguments;
use crate::report::SavedReport;

#[derive(clap::Args)]
pub struct Arguments {
    /// Each shard's report.json, or its folder
    #[arg(value_name = "FILE", required = true)]
    reports: Vec<PathBuf>,

    #[command(flatten)]
    output: OutputArguments,

    #[command(flatten)]
    cases: Cases,
}

pub async fn merge(arguments: &Arguments) -> Result<Exit, Stop> {
    let folder_of = |path: &Path| {
        let path = path.canonicalize().ok()?;
        if path.is_dir() { Some(path) } else { path.parent().map(Into::into) }
    };
    let out = arguments.output.out.canonicalize().ok();
    if out.is_some() && arguments.reports.iter().any(|shard| folder_of(shard) == out) {
        return Err(Unusable::new("--out holds one of the shards, which would be lost").into());
    }
    arguments.output.clear()?;

    let saved: Vec<_> =
        arguments.reports.iter().map(|path| SavedReport::read(path)).collect::<Result<_, _>>()?;
    let entries = |shard: &SavedReport| shard.report.baseline.clone().map(|own| own.entries);
    let mut output = arguments.output.prepare(None)?;
    for [one, other] in saved.array_windows() {
        let what = if one.report.corpus.digest != other.report.corpus.digest {
            "corpora"
        } else if output.baseline.is_none() && entries(one) != entries(other) {
            "baselines"
        } else {
            continue;
        };
        let (one, other) = (one.path.display(), other.path.display());
        let cause = format!("{one} and {other} were run with different {what}");
        return Err(Unusable::new(cause).into());
    }

    let (corpus, mut parts) = (arguments.cases.corpus()?, Vec::new());
    for shard in &saved {
        let part = audit::verify(shard, &corpus).await.map_err(|error| error.about(&shard.path))?;
        parts.push((shard.path.clone(), part));
    }
    let mut whole = audit::merge(parts, &corpus).map_err(Unusable::new)?;
    if output.baseline.is_none() {
        whole.report.apply(&corpus, saved.first().and_then(entries));
    }
    Ok(output.finish(&corpus, &mut whole, None)?)
}
