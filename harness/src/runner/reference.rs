//! A run against the embedded reference, for the commands that need its answers.

use std::error::Error;
use std::sync::Arc;
use std::time::Duration;

use ra_bench_reference::Reference;

use super::{Link, Options, Record, Runner};
use crate::corpus::Case;
use crate::target::Embedded;

/// Long, since no user is there to raise it on a loaded machine.
const TIMEOUT: Duration = Duration::from_secs(60);

/// A record for each case, in order.
pub async fn against_the_reference(
    reference: Reference,
    cases: &[Case],
) -> Result<Vec<Record>, Box<dyn Error + Send + Sync>> {
    let runner = reference_runner(reference).await?;
    Ok(runner.run(cases, std::future::pending(), |_| {}).await.records)
}

pub async fn reference_runner(
    reference: Reference,
) -> Result<Runner, Box<dyn Error + Send + Sync>> {
    let link = Link::connect(Arc::new(Embedded::new(reference, TIMEOUT)), TIMEOUT).await?;
    Ok(Runner::new(Arc::new(link), &Options::default()).await?)
}
