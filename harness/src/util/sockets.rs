//! Listening, within the operating system's limit on open files.

use std::io;
use std::net::SocketAddr;

use tokio::net::{TcpListener, TcpSocket};

/// Takes all that the system allows this process, and gives that number.
#[cfg(unix)]
pub fn raise_limit() -> usize {
    use nix::sys::resource::Resource::RLIMIT_NOFILE;
    use nix::sys::resource::{getrlimit, setrlimit};
    /// Adapters inherit the limit, and some programs close every descriptor up to it.
    const ENOUGH: nix::libc::rlim_t = 10_240;

    let Ok((soft, hard)) = getrlimit(RLIMIT_NOFILE) else { return usize::MAX };
    let wanted = soft.max(ENOUGH.min(hard));
    let limit = setrlimit(RLIMIT_NOFILE, wanted, hard).map_or(soft, |()| wanted);
    limit.try_into().unwrap_or(usize::MAX)
}

#[cfg(windows)]
pub fn raise_limit() -> usize {
    usize::MAX
}

pub fn is_exhausted(error: &io::Error) -> bool {
    const EMFILE: i32 = if cfg!(windows) { 10_024 } else { 24 };
    error.raw_os_error() == Some(EMFILE)
}

/// Listens with a long backlog: a connection that overflows one is retried only after a second.
pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows the option would let another program take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.set_nodelay(true)?;
    socket.bind(address)?;
    socket.listen(4096)
}
