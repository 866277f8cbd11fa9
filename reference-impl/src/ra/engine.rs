use std::pin::Pin;
use std::sync::Arc;

use ra_bench_schemas::protocol::ra::Call;

use super::Session;
use super::model::Reply;
use super::rules::Rulebook;

pub type Answering = Pin<Box<dyn Future<Output = Reply> + Send>>;
pub type Handler = Arc<dyn Fn(Arc<Session>, Call) -> Answering + Send + Sync>;

/// What all sessions have in common.
pub struct Engine {
    pub rules: Arc<Rulebook>,
    pub handler: Handler,
}

impl Default for Engine {
    fn default() -> Self {
        Self {
            rules: Arc::default(),
            handler: Arc::new(|session, call| Box::pin(async move { session.handle(call).await })),
        }
    }
}
