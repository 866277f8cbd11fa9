//! The witness as the runner sees it, and which session a call belongs to.

use std::collections::HashMap;
use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, RwLock};

use ra_bench_schemas::digest::sha256_hex;
use tokio::task::JoinHandle;

use super::connections::Connections;
use super::routes::Route;
use super::session::WitnessSession;
use crate::util::random::{TOKEN_DIGITS, random_token};
use crate::util::sockets::listen;

/// Where the witness listens, and how targets address it.
#[derive(Clone, Debug)]
pub struct WitnessOptions {
    pub listen: SocketAddr,
    /// The URL under which the target reaches `listen`, if that is another one.
    pub url: Option<String>,
    /// One token for every session, which gives a deployed target stable provider URLs.
    pub fixed_token: Option<String>,
    pub routes: Vec<Route>,
}

impl Default for WitnessOptions {
    fn default() -> Self {
        let listen = (Ipv4Addr::LOCALHOST, 0).into();
        Self { listen, url: None, fixed_token: None, routes: Vec::new() }
    }
}

/// Sessions stay registered until the witness is dropped, so that a late call is still charged.
pub struct Witness {
    directory: Arc<Directory>,
    connections: Arc<Connections>,
    server: JoinHandle<()>,
}

impl Witness {
    pub fn start(options: &WitnessOptions) -> io::Result<Self> {
        let listener = listen(options.listen)?;
        let address = listener.local_addr()?;
        let own_url = format!("http://{address}");
        let base_url = options.url.as_ref().unwrap_or(&own_url).trim_end_matches('/').to_owned();
        let is_private = options.url.is_none() && address.ip().is_loopback();
        let directory = Arc::new(Directory::new(options, base_url, is_private));
        let connections = Arc::new(Connections::at(address));
        let server = tokio::spawn(connections.clone().accept(listener, directory.clone()));
        Ok(Self { directory, connections, server })
    }

    /// Gives the URL under which calls reach `session`. `tag` is part of the session's object ids.
    /// Runs that share a session of the target's give its token.
    pub fn admit(&self, session: Arc<WitnessSession>, tag: &str, shared: Option<&str>) -> String {
        format!("{}/{}", self.directory.base_url, self.directory.admit(session, tag, shared))
    }

    /// How many calls came from the target and belonged to no case.
    pub fn stray_attempts(&self) -> usize {
        self.directory.strays()
    }

    /// Returns once every call that was sent before has been recorded. It ends a run.
    pub async fn catch_up(&self) {
        self.connections.catch_up().await;
    }
}

impl Drop for Witness {
    fn drop(&mut self) {
        self.server.abort();
    }
}

/// The runs that share a token. There can be hundreds, so a call does not copy the list.
type Members = Arc<Vec<Arc<WitnessSession>>>;
type Sessions = RwLock<HashMap<String, Arc<WitnessSession>>>;

/// Finds the session that a call belongs to.
#[derive(Default)]
pub(super) struct Directory {
    pub base_url: String,
    fixed_token: Option<String>,
    /// Only this machine can reach the witness, so whoever calls is taken to be the target.
    is_private: bool,
    pub routes: Vec<Route>,
    by_token: Sessions,
    by_shared_token: RwLock<HashMap<String, Members>>,
    /// By the tag in the session's object ids.
    by_tag: Sessions,
    strays: AtomicUsize,
}

/// What the first part of a call's path shows.
pub(super) enum Caller {
    Session(Arc<WitnessSession>),
    /// It has the token that these share, and the object tells which it is for.
    Shared(Members),
    /// It has the fixed token, and the object tells its session.
    Target,
    /// It has a token that this run did not give out, such as an earlier run's.
    OtherRun,
    Unknown,
}

impl Directory {
    pub fn new(options: &WitnessOptions, base_url: String, is_private: bool) -> Self {
        let WitnessOptions { fixed_token, routes, .. } = options.clone();
        Self { base_url, fixed_token, is_private, routes, ..Self::default() }
    }

    /// Gives the session's token.
    pub fn admit(&self, session: Arc<WitnessSession>, tag: &str, shared: Option<&str>) -> String {
        self.by_tag.write().unwrap().insert(tag.into(), session.clone());
        match (&self.fixed_token, shared) {
            (Some(fixed), _) => fixed.clone(),
            (None, Some(token)) => {
                let mut all = self.by_shared_token.write().unwrap();
                Arc::make_mut(all.entry(token.into()).or_default()).push(session);
                token.into()
            }
            (None, None) => {
                let token = random_token();
                self.by_token.write().unwrap().insert(token.clone(), session);
                token
            }
        }
    }

    /// The sessions that a caller's call may be for.
    pub fn sessions_of(&self, caller: &Caller) -> Vec<Arc<WitnessSession>> {
        match caller {
            Caller::Session(session) => vec![session.clone()],
            Caller::Shared(sessions) => sessions.to_vec(),
            Caller::Target => self.by_tag.read().unwrap().values().cloned().collect(),
            Caller::OtherRun | Caller::Unknown => Vec::new(),
        }
    }

    pub fn caller(&self, token: &str) -> Caller {
        // Comparing digests keeps the time taken from telling how much of a guess was right.
        if self.fixed_token.as_ref().is_some_and(|fixed| sha256_hex(fixed) == sha256_hex(token)) {
            return Caller::Target;
        }
        if let Some(sessions) = self.by_shared_token.read().unwrap().get(token) {
            return Caller::Shared(sessions.clone());
        }
        let is_a_token =
            token.len() >= TOKEN_DIGITS && token.bytes().all(|byte| byte.is_ascii_hexdigit());
        match self.by_token.read().unwrap().get(token) {
            Some(session) => Caller::Session(session.clone()),
            None if is_a_token => Caller::OtherRun,
            None => Caller::Unknown,
        }
    }

    /// The first session whose tag stands in `text` as a word of its own.
    pub fn named_in(&self, text: &str) -> Option<Arc<WitnessSession>> {
        let sessions = self.by_tag.read().unwrap();
        text.split(|c: char| !c.is_ascii_alphanumeric()).find_map(|tag| sessions.get(tag).cloned())
    }

    pub fn has_a_source_at(&self, path: &str) -> bool {
        self.by_tag.read().unwrap().values().any(|session| session.has_a_source_at(path))
    }

    pub fn note_stray(&self) {
        self.strays.fetch_add(1, Ordering::Relaxed);
    }

    /// A witness that other hosts can reach also hears from strangers, who must not spoil a run.
    pub fn note_unknown_caller(&self) {
        if self.is_private {
            self.note_stray();
        }
    }

    pub fn strays(&self) -> usize {
        self.strays.load(Ordering::Relaxed)
    }
}
