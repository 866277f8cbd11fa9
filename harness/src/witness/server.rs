//! The witness as the runner sees it.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;

use tokio::task::JoinHandle;

use super::Stage;
use super::connections::Connections;
use super::directory::Directory;
use crate::serve::listen;

#[derive(Clone, Debug)]
pub struct WitnessOptions {
    pub listen: SocketAddr,
    /// The URL under which the target reaches `listen`, if that is another one.
    pub url: Option<String>,
    /// One token for every session, which gives a deployed target stable provider URLs.
    pub fixed_token: Option<String>,
}

impl Default for WitnessOptions {
    fn default() -> Self {
        Self { listen: (Ipv4Addr::LOCALHOST, 0).into(), url: None, fixed_token: None }
    }
}

/// Stages stay registered until the witness is dropped, so that a late call is still charged.
pub struct Witness {
    base_url: String,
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
        let directory = Arc::new(Directory::new(options.fixed_token.clone(), is_private));
        let connections = Arc::new(Connections::at(address));
        let server = tokio::spawn(connections.clone().accept(listener, directory.clone()));
        Ok(Self { base_url, directory, connections, server })
    }

    /// Gives the URL under which calls reach `stage`. `tag` is part of the session's object ids.
    pub fn admit(&self, stage: Arc<Stage>, tag: &str) -> String {
        format!("{}/{}", self.base_url, self.directory.admit(stage, tag))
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
