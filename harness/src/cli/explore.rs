//! `ra-bench explore`

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;

use indicatif::ProgressBar;
use ra_bench_reference::Reference;

use super::config::{Config, ConfigArgument};
use super::exit::{Exit, Unusable};
use super::output::{say, unwritable};
use super::selection::suite_names;
use super::signal::interruption;
use super::target::{Seconds, TargetArguments};
use crate::corpus::CaseReader;
use crate::explore::{Bounds, Exploration, Folder, Lab, search, shrink};
use crate::render::{Coverage, DoubtText, FoundText};
use crate::report::Gate;
use crate::runner::{Options, Runner, reference_runner};
use crate::secrets::Secrets;
use crate::suites;
use crate::text::{count, joined, printable};

const DEFAULT_RUNS: usize = 1000;

pub const EXIT_CODES: &str = "\
Exit codes:
  0  nothing was found, every run was judged, and some reached an effect or a payload
  1  something was found
  2  bad usage or configuration, or a folder that cannot be written
  3  nothing was found, but a run was inconclusive, none reached an effect or a payload, or it was interrupted";

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    config: ConfigArgument,

    /// Only this suite (repeatable) [default: those that the target declares]
    #[arg(long = "suite", value_name = "SUITE", value_parser = suite_names())]
    suites: Vec<String>,

    /// How many cases to generate for each suite [default: 1000, or no limit with --time]
    #[arg(long, value_name = "N")]
    runs: Option<NonZeroUsize>,

    /// Start no more runs of a suite after this long
    #[arg(long, value_name = "SECONDS")]
    time: Option<Seconds>,

    /// End a suite's search at the first run that fails
    #[arg(long)]
    fail_fast: bool,

    /// Write findings as they were generated
    #[arg(long)]
    no_shrink: bool,

    /// What the cases derive from [default: 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// The most cases to work on at once, if the target is concurrent
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,

    /// Where findings go, as cases
    #[arg(long, value_name = "DIR", default_value = "reports/explore")]
    out: PathBuf,

    #[command(flatten)]
    target: TargetArguments,
}

pub async fn explore(arguments: Arguments) -> Result<Exit, Unusable> {
    let folder = Folder::cleared(&arguments.out).map_err(|why| unwritable(&arguments.out, why))?;
    let mut interrupt = std::pin::pin!(interruption().map_err(Unusable::new)?);
    let config = arguments.config.read()?;
    let started = arguments.target.clone().or(config.target.clone()).start()?;
    let options = Options {
        seed: arguments.seed.or(config.seed).unwrap_or_default(),
        jobs: arguments.jobs.or(config.jobs),
        witness: started.witness.clone(),
        secrets: started.secrets.clone(),
    };
    let connected = tokio::select! {
        link = started.connect() => link.map_err(|error| error.to_string()),
        () = &mut interrupt => Err("the exploration was interrupted".into()),
    };
    let link = match connected {
        Ok(link) => Arc::new(link),
        Err(cause) => {
            started.target.shut_down().await;
            let cause = options.secrets.mask_prose(&cause);
            let cause = joined(cause.split('\n').map(printable), "\n  | ");
            let _ = writeln!(anstream::stderr(), "error: the target did not say hello: {cause}");
            return Ok(Exit::Undecided);
        }
    };
    let name = options.secrets.mask_prose(&format!("{} {}", link.hello.name, link.hello.version));
    say(format_args!("Exploring {} with seed {}", printable(&name), options.seed));

    let mut expedition = Expedition { arguments: &arguments, done: Vec::new(), gaps: Vec::new() };
    let ended = tokio::select! {
        ended = async {
            let runner = Runner::new(link.clone(), &options).await.map_err(|error| {
                let address = options.witness.listen;
                Unusable::new(format!("the witness cannot listen on {address}: {error}"))
            })?;
            expedition.explore(Arc::new(runner), &config, options.seed).await
        } => Some(ended),
        () = interrupt => None,
    };
    link.shut_down().await;
    if ended.transpose()?.is_none() {
        expedition.gaps.push("the exploration was interrupted".into());
    }
    expedition.finish(&folder, &options)
}

/// The explorations of all the suites.
struct Expedition<'a> {
    arguments: &'a Arguments,
    done: Vec<Exploration>,
    /// What keeps it from being clean, besides its runs.
    gaps: Vec<String>,
}

impl Expedition<'_> {
    async fn explore(
        &mut self,
        target: Arc<Runner>,
        config: &Config,
        seed: u64,
    ) -> Result<(), Unusable> {
        let Arguments { runs, time, fail_fast, no_shrink, .. } = *self.arguments;
        let runs = runs.map(NonZeroUsize::get).or(time.is_none().then_some(DEFAULT_RUNS));
        let bounds = Bounds { seed, runs, time: time.map(|time| time.0), fail_fast };
        for (suite, lab) in self.labs(&target, config)? {
            let exploration = self.done.push_mut(Exploration::new(suite, &lab));
            let progress =
                ProgressBar::new_spinner().with_finish(indicatif::ProgressFinish::AndClear);
            search(&lab, bounds, exploration, |so_far| {
                let found = count(so_far.found.len(), "finding");
                progress.set_message(format!("{suite}: {}, {found}", count(so_far.runs(), "run")));
            })
            .await;
            progress.finish_and_clear();
            if target.has_lost_the_target().await {
                self.gaps.push(format!("{suite}: the target stopped answering"));
            } else if !exploration.found.is_empty() && !no_shrink {
                say(format_args!(
                    "{suite}: shrinking {}",
                    count(exploration.found.len(), "finding")
                ));
                let reference = reference_runner(Reference::default()).await;
                shrink(&lab, &reference.map_err(Unusable::new)?, exploration).await;
            }
        }
        if let strays @ 1.. = target.stray_attempts() {
            self.gaps.push(format!("{} belonged to no run", count(strays, "provider call")));
        }
        Ok(())
    }

    fn labs(
        &mut self,
        target: &Arc<Runner>,
        config: &Config,
    ) -> Result<Vec<(&'static str, Arc<Lab>)>, Unusable> {
        let (reader, hello) = (Arc::new(CaseReader::new()?), target.hello());
        let mut labs = Vec::new();
        for suite in suites::ALL {
            let name = suite.name();
            let is_declared = hello.suites.contains_key(name);
            let is_typed = self.arguments.suites.iter().any(|typed| typed == name);
            let is_wanted = match (&self.arguments.suites[..], &config.suites[..]) {
                ([], []) => is_declared,
                ([], configured) => configured.iter().any(|suite| suite.0 == name),
                _ => is_typed,
            };
            match is_wanted.then(|| suite.generator(hello, &reader.surroundings(name))).flatten() {
                None if is_typed => {
                    return Err(Unusable::new(format!("the suite {name} cannot be explored")));
                }
                None => {}
                Some(_) if !is_declared => {
                    self.gaps.push(format!("the target does not declare the suite {name}"));
                }
                Some(Err(why)) => self.gaps.push(format!("{name}: {why}")),
                Some(Ok(generator)) => {
                    labs.push((name, Lab::new(name, generator, reader.clone(), target.clone())));
                }
            }
        }
        if labs.is_empty() && self.gaps.is_empty() {
            self.gaps.push("there is no suite to explore".into());
        }
        Ok(labs)
    }

    fn finish(&self, folder: &Folder, options: &Options) -> Result<Exit, Unusable> {
        let tell = |text: &dyn ToString| say(options.secrets.mask_prose(&text.to_string()));
        let save = |name: String, run: usize, text: String| {
            let text =
                format!("# From run {run} of `ra-bench explore --seed {}`.\n{text}", options.seed);
            folder.save(&name, &text).map_err(|error| unwritable(folder.path(), error))
        };
        for Exploration { suite, found, doubts, .. } in &self.done {
            for (name, found) in found {
                let file = save(format!("{suite}/{name}"), found.run, found.case_text())?;
                tell(&FoundText(found, &file));
            }
            for (name, doubt) in doubts {
                let name = format!("{suite}/inconclusive/{name}");
                let file = doubt.case_text().map(|text| save(name, doubt.run, text)).transpose()?;
                tell(&DoubtText(doubt, file.as_deref()));
            }
        }
        self.done.iter().for_each(|exploration| tell(&Coverage(exploration)));
        self.gaps.iter().for_each(|gap| say(format_args!("incomplete: {}", printable(gap))));
        if folder.others > 0 {
            let (others, out) = (count(folder.others, "case file"), folder.path().display());
            say(printable(&format!("note: {out} also holds {others} that this did not write")));
        }

        let any = |gate| self.done.iter().any(|exploration| exploration.gate() == gate);
        if any(Gate::Fail) {
            say(format_args!("replay: {}", printable(&self.replay(&options.secrets))));
            return Ok(Exit::Failed);
        }
        Ok(if any(Gate::Undecided) || !self.gaps.is_empty() {
            Exit::Undecided
        } else {
            Exit::Success
        })
    }

    fn replay(&self, secrets: &Secrets) -> String {
        let Arguments { config, out, target, .. } = self.arguments;
        let shown = |path: &PathBuf| path.display().to_string();
        let own = [("--cases", Some(shown(out))), ("--config", config.config.as_ref().map(shown))];
        let options = own.into_iter().chain(target.for_rerun(secrets));
        let options = options.filter_map(|(name, value)| Some([name.into(), value?])).flatten();
        let program = std::env::args_os().next().unwrap_or_default().to_string_lossy().into_owned();
        let words: Vec<String> = [program, "run".into()].into_iter().chain(options).collect();
        shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default()
    }
}
