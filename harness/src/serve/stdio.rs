use std::io;
use std::sync::Arc;

use ra_bench_reference::Reference;
use ra_bench_schemas::protocol::MAX_MESSAGE_BYTES;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::sync::mpsc;

use super::answer::answer;

/// Answers requests side by side until stdin ends and every one has its reply.
pub async fn serve_stdio(reference: Reference) -> io::Result<()> {
    let reference = Arc::new(reference);
    let (replies, mut to_write) = mpsc::unbounded_channel::<Vec<u8>>();
    let read = async move {
        let mut stdin = BufReader::new(tokio::io::stdin());
        loop {
            let mut line = Vec::new();
            let mut bounded = (&mut stdin).take(MAX_MESSAGE_BYTES as u64 + 1);
            match bounded.read_until(b'\n', &mut line).await? {
                0 => return Ok(()),
                length if length > MAX_MESSAGE_BYTES => {
                    return Err(io::Error::other("a request is larger than the protocol's limit"));
                }
                _ if line.trim_ascii().is_empty() => continue,
                _ => {}
            }
            let (reference, replies) = (reference.clone(), replies.clone());
            tokio::spawn(async move { replies.send(answer(&reference, &line).await) });
        }
    };
    let write = async move {
        let mut stdout = tokio::io::stdout();
        while let Some(mut line) = to_write.recv().await {
            line.push(b'\n');
            stdout.write_all(&line).await?;
            stdout.flush().await?;
        }
        Ok(())
    };
    tokio::try_join!(read, write).map(drop)
}
