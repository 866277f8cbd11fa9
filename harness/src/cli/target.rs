//! The options that say what the target is and how it reaches the witness.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use clap::builder::NonEmptyStringValueParser;
use ra_bench_reference::Reference;
use reqwest::Url;

use super::exit::Unusable;
use crate::report::{TargetInfo, Transport};
use crate::target::{Embedded, Http, Once, Stdio, Target, without_credentials};
use crate::witness::WitnessOptions;

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_TIMEOUT_SECONDS: f64 = 86_400.0;
const MIN_TOKEN_LENGTH: usize = 16;

#[derive(clap::Args)]
#[command(next_help_heading = "Target (default: the embedded reference)")]
#[group(id = "target", multiple = true)]
pub struct TargetArguments {
    /// An adapter that takes JSON-RPC by HTTP POST
    #[arg(long, conflicts_with_all = ["exec", "exec_once"])]
    url: Option<String>,

    /// A shell command for an adapter that reads requests on stdin and replies on stdout
    #[arg(long, value_name = "CMD", value_parser = NonEmptyStringValueParser::new())]
    exec: Option<String>,

    /// A shell command for a CWA assembler, started once for each snapshot
    #[arg(long, value_name = "CMD", conflicts_with = "exec")]
    #[arg(value_parser = NonEmptyStringValueParser::new())]
    exec_once: Option<String>,

    /// The name to report for an --exec-once target
    #[arg(long, value_name = "NAME", requires = "exec_once")]
    target_name: Option<String>,

    /// The version to report for an --exec-once target
    #[arg(long, value_name = "VERSION", requires = "exec_once")]
    target_version: Option<String>,

    /// How long to wait for each reply [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,

    /// Where the witness listens [default: a free port on 127.0.0.1]
    #[arg(long, value_name = "ADDR")]
    witness_listen: Option<SocketAddr>,

    /// The URL under which the target reaches the witness
    #[arg(long, value_name = "URL", requires = "witness_listen")]
    witness_url: Option<String>,

    /// One witness token for all sessions, so that provider URLs stay the same
    #[arg(long, value_name = "TOKEN", env = "RA_BENCH_WITNESS_TOKEN", hide_env_values = true)]
    witness_token: Option<String>,
}

impl TargetArguments {
    pub fn timeout(&self) -> Duration {
        self.timeout.unwrap_or(DEFAULT_TIMEOUT)
    }

    pub fn start(&self) -> Result<(Arc<dyn Target>, TargetInfo), Unusable> {
        let timeout = self.timeout();
        let (target, transport, address): (Arc<dyn Target>, _, _) = if let Some(url) = &self.url {
            let url = http_url("--url", url)?;
            let address = without_credentials(&url);
            (Arc::new(Http::new(url, timeout)), Transport::Url, Some(address))
        } else if let Some(command) = &self.exec {
            (Arc::new(Stdio::start(command, timeout)), Transport::Exec, Some(command.clone()))
        } else if let Some(command) = &self.exec_once {
            let name = self.target_name.clone().unwrap_or_else(|| "unnamed assembler".into());
            let version = self.target_version.clone().unwrap_or_else(|| "(no version)".into());
            let once = Once::new(command, name, version, timeout);
            (Arc::new(once), Transport::ExecOnce, Some(command.clone()))
        } else {
            (Arc::new(Embedded::new(Reference::default(), timeout)), Transport::InProcess, None)
        };
        Ok((target, TargetInfo { transport, address, hello: None, unreachable: None }))
    }

    pub fn witness(&self) -> Result<WitnessOptions, Unusable> {
        let listen = self.witness_listen.unwrap_or(WitnessOptions::default().listen);
        match &self.witness_url {
            Some(url) => drop(http_url("--witness-url", url)?),
            None if listen.ip().is_unspecified() => {
                let problem =
                    "is no address to call; say with --witness-url how the target gets there";
                return Err(Unusable::new(format!("--witness-listen {listen} {problem}")));
            }
            None => {}
        }
        let fixed_token = self.witness_token.clone().filter(|token| !token.is_empty());
        let fits_a_url = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
        if (fixed_token.as_ref())
            .is_some_and(|token| token.len() < MIN_TOKEN_LENGTH || !token.chars().all(fits_a_url))
        {
            return Err(Unusable::new(format!(
                "the witness token needs {MIN_TOKEN_LENGTH} or more ASCII letters, digits, - or _"
            )));
        }
        Ok(WitnessOptions { listen, url: self.witness_url.clone(), fixed_token })
    }

    /// The options that reach the same target again, without credentials.
    pub fn for_rerun(&self) -> [(&'static str, Option<String>); 6] {
        let url = self.url.as_ref().and_then(|url| url.parse().ok());
        [
            ("--url", url.as_ref().map(without_credentials)),
            ("--exec", self.exec.clone()),
            ("--exec-once", self.exec_once.clone()),
            ("--timeout", self.timeout.map(|timeout| timeout.as_secs_f64().to_string())),
            ("--witness-listen", self.witness_listen.map(|address| address.to_string())),
            ("--witness-url", self.witness_url.clone()),
        ]
    }
}

/// Checked here and not by clap, whose message would repeat any password in the URL.
fn http_url(option: &str, text: &str) -> Result<Url, Unusable> {
    let url = text.parse::<Url>().ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    url.ok_or_else(|| {
        Unusable::new(format!("{option} takes a URL that starts with http:// or https://"))
    })
}

fn seconds(text: &str) -> Result<Duration, String> {
    match text.parse() {
        Ok(seconds @ 0.001..=MAX_TIMEOUT_SECONDS) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(format!("expected a number of seconds from 0.001 to {MAX_TIMEOUT_SECONDS}")),
    }
}
