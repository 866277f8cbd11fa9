use std::io;
use std::net::SocketAddr;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::header;
use axum::response::IntoResponse;
use axum::routing::post;
use ra_bench_reference::Reference;
use ra_bench_schemas::protocol::MAX_MESSAGE_BYTES;
use tokio::net::{TcpListener, TcpSocket};

use super::answer::answer;

/// Listens with a long backlog: a connection that overflows one is retried only after a second.
pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows the option would let another program take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.set_nodelay(true)?;
    socket.bind(address)?;
    socket.listen(4096)
}

pub async fn serve_http(reference: Reference, listener: TcpListener) -> io::Result<()> {
    let routes = axum::Router::new()
        .route("/", post(respond))
        .layer(DefaultBodyLimit::max(MAX_MESSAGE_BYTES))
        .with_state(Arc::new(reference));
    axum::serve(listener, routes).await
}

async fn respond(State(reference): State<Arc<Reference>>, body: Bytes) -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "application/json")], answer(&reference, &body).await)
}
