//! The Rust API: an adapter, and a test for each case.

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use libtest_mimic::{Arguments, Trial};
use ra_bench_schemas::protocol::Hello;
use serde_json::{Value, json};
use tokio::runtime::Runtime;

use super::shared::SharedState;
use crate::corpus::{Corpus, Selection};
use crate::model::CaseResult;
use crate::report::baseline::BaselineFile;
use crate::report::{RunInfo, TargetInfo, Transport};
use crate::run::judge::skip_reason;
use crate::run::runner::{Connection, DEFAULT_TIMEOUT, Options, Runner};
use crate::run::transport::{CallError, Target};
use crate::suites;
use crate::util::text::joined;

/// A case spends most of its time waiting to settle.
const THREADS: usize = 16;

/// Every case of the suites that an [`Adapter`] declares, as a test of its own.
///
/// Call [`Tests::run`] from the `main` of a test target that has `harness = false`. A case that
/// the adapter lacks a feature for is ignored, and the test `gate` fails if such a case had to pass.
pub struct Tests {
    adapter: Arc<dyn Adapter>,
    baseline: Option<PathBuf>,
    cases: Option<PathBuf>,
    strict: bool,
    timeout: Duration,
}

impl Tests {
    pub fn new(adapter: impl Adapter) -> Self {
        Self {
            adapter: Arc::new(adapter),
            baseline: None,
            cases: None,
            strict: false,
            timeout: DEFAULT_TIMEOUT,
        }
    }

    /// Accepts the failures and absent features in this file, as `--baseline` does.
    pub fn baseline(self, path: impl Into<PathBuf>) -> Self {
        Self { baseline: Some(path.into()), ..self }
    }

    /// Runs this folder in place of the bundled cases, as `--cases` does.
    pub fn cases(self, folder: impl Into<PathBuf>) -> Self {
        Self { cases: Some(folder.into()), ..self }
    }

    /// Lets `should` and `advisory` cases fail too, where they would only warn.
    pub fn strict(self) -> Self {
        Self { strict: true, ..self }
    }

    /// How long to wait for each reply. The default is 10 seconds.
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    /// Takes the arguments of `cargo test` or nextest. Return what it gives from `main`.
    #[must_use = "the tests pass whatever happened unless `main` returns this"]
    pub fn run(self) -> ExitCode {
        let mut arguments = Arguments::from_args();
        arguments.test_threads.get_or_insert(THREADS);
        let (shared, trials) = match self.prepare() {
            Ok(prepared) => prepared,
            Err(error) => {
                eprintln!("error: {error}");
                return ExitCode::FAILURE;
            }
        };
        let conclusion = libtest_mimic::run(&arguments, trials);
        let late = shared.late_failures();
        late.iter()
            .for_each(|failure| eprintln!("error: judged again after a late call:\n{failure}"));
        if late.is_empty() { conclusion.exit_code() } else { ExitCode::FAILURE }
    }

    fn prepare(self) -> Result<(&'static SharedState, Vec<Trial>), Error> {
        let corpus = Corpus::at(suites::ALL, self.cases.as_deref())
            .map_err(|errors| joined(errors, "\n"))?;
        let baseline = self.baseline.map(|path| BaselineFile::read(&path, false)).transpose()?;
        let (runtime, timeout) = (Runtime::new()?, self.timeout);
        let target = Arc::new(InProcess { adapter: self.adapter, timeout });
        let connection = runtime.block_on(Connection::connect(target, timeout))?;
        let hello = connection.hello.clone();
        let cases = Selection::default().plan(&corpus.cases, None, Some(&hello))?;

        // Never dropped: that would wait for any call that hangs.
        let shared: &SharedState = Box::leak(Box::new(SharedState {
            runner: runtime.block_on(Runner::new(Arc::new(connection), &Options::default()))?,
            runtime,
            corpus,
            target: TargetInfo {
                hello: Some(hello.clone()),
                ..TargetInfo::new(Transport::InProcess)
            },
            run: RunInfo { strict: self.strict, ..RunInfo::default() },
            baseline: baseline.map(|file| file.entries).unwrap_or_default(),
            passed: Default::default(),
        }));
        let (mut trials, mut skipped) = (Vec::new(), Vec::new());
        for case in cases {
            // Decided here, since nextest shows a test that skips itself as passed.
            trials.push(match skip_reason(&case, &hello) {
                Some(skip) => {
                    skipped.push(CaseResult::skipped(&case, skip.clone()));
                    Trial::test(&case.id, move || Err(skip.reason.into())).with_ignored_flag(true)
                }
                None => {
                    let (id, is_draft) = (case.id.clone(), case.draft.is_some());
                    Trial::test(id, move || Ok(shared.test(&case)?)).with_ignored_flag(is_draft)
                }
            });
        }
        let runnable = trials.iter().filter(|trial| !trial.has_ignored_flag()).count();
        trials.push(Trial::test("gate", move || Ok(shared.gate(skipped, runnable)?)));
        Ok((shared, trials))
    }
}

/// Anything unexpected. It makes a case inconclusive, and never counts as a refusal.
pub type Error = Box<dyn std::error::Error + Send + Sync>;

/// The adapter protocol without a transport. It translates, and decides nothing.
pub trait Adapter: Send + Sync + 'static {
    /// Who the target is, and the features that it has.
    fn hello(&self) -> Hello;

    /// Gives the `result` of any other request, `session.open` and `session.close` included.
    ///
    /// It runs on a thread of its own, and may block. For async code, call
    /// `tokio::runtime::Handle::current().block_on(...)`.
    fn call(&self, method: &str, params: Value) -> Result<Value, Error>;
}

/// A user's [`Adapter`] as a target.
pub(super) struct InProcess {
    pub adapter: Arc<dyn Adapter>,
    pub timeout: Duration,
}

#[async_trait]
impl Target for InProcess {
    async fn call(&self, method: &str, params: Value) -> Result<Value, CallError> {
        let (adapter, method) = (self.adapter.clone(), method.to_owned());
        let work = tokio::task::spawn_blocking(move || match method.as_str() {
            "hello" => Ok(json!(adapter.hello())),
            _ => adapter.call(&method, params),
        });
        let late =
            CallError::new(format!("no reply within {:?} (see `Tests::timeout`)", self.timeout));
        (tokio::time::timeout(self.timeout, work).await)
            .map_err(|_| CallError { timed_out: true, ..late })?
            .map_err(CallError::new)?
            .map_err(CallError::new)
    }
}
