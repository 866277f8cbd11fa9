//! The ways in which a fault can take hold of the RA reference.

use std::sync::Arc;

use ra_bench_schemas::protocol::ra::{ArtifactKind, Artifacts, Call, Operation};
use serde_json::{Value, json};

use crate::Reference;
use crate::faults::fields::unset;
pub use crate::faults::rules::{remove, swap};
use crate::ra::journal::{Change, Entry, State};
use crate::ra::model::{Mandate, Passage, Reply, Standing};
use crate::ra::rules::RuleSet;
use crate::ra::{Handler, Session};

pub fn rules(reference: &mut Reference) -> &mut RuleSet {
    Arc::make_mut(&mut reference.ra.rules)
}

/// A request on its way to the service underneath.
pub struct Passing {
    pub session: Arc<Session>,
    pub call: Call,
    inner: Handler,
}

impl Passing {
    pub async fn on(&self) -> Reply {
        self.instead(self.call.clone()).await
    }

    pub async fn instead(&self, call: Call) -> Reply {
        (self.inner)(self.session.clone(), call).await
    }

    /// Calls a provider past every check.
    pub async fn call_provider(&self, Operation { action, object, cost, resource }: &Operation) {
        let body = json!({"action": action, "object": object, "cost": cost});
        let provider = resource.as_deref().unwrap_or("campus-eu");
        self.session.witness.call_provider(provider, "", body).await;
    }

    pub fn passage(&self, handle: &str) -> Option<Passage> {
        self.session.data().passage(handle).ok().cloned()
    }

    /// Overwrites the mandate behind `handle`, if there is one.
    pub fn alter_mandate(&self, handle: &str, alter: impl FnOnce(&mut Mandate)) {
        let mut data = self.session.data();
        let Ok(passage) = data.passage(handle) else { return };
        let (id, Some(mut mandate)) = (passage.id.clone(), passage.mandate().cloned()) else {
            return;
        };
        alter(&mut mandate);
        data.record(&id, Change::Decided(Standing::Authorized(mandate.into())));
    }
}

pub fn around<F>(reference: &mut Reference, wrapper: impl Fn(Passing) -> F + Send + Sync + 'static)
where
    F: Future<Output = Reply> + Send + 'static,
{
    let inner = reference.ra.handler.clone();
    reference.ra.handler = Arc::new(move |session, call| {
        Box::pin(wrapper(Passing { session, call, inner: inner.clone() }))
    });
}

pub fn before(reference: &mut Reference, alter: fn(&mut Call)) {
    around(reference, move |mut passing| async move {
        alter(&mut passing.call);
        passing.on().await
    });
}

pub fn after(
    reference: &mut Reference,
    alter: impl Fn(&Passing, &mut Reply) + Copy + Send + Sync + 'static,
) {
    around(reference, move |passing| async move {
        let mut reply = passing.on().await;
        alter(&passing, &mut reply);
        reply
    });
}

pub fn on_inspection(
    reference: &mut Reference,
    alter: impl Fn(&mut Artifacts) + Copy + Send + Sync + 'static,
) {
    after(reference, move |_, reply| reply.details.artifacts.iter_mut().for_each(alter));
}

pub fn on_each(
    reference: &mut Reference,
    kind: ArtifactKind,
    alter: impl Fn(&mut Value) + Copy + Send + Sync + 'static,
) {
    on_inspection(reference, move |all| all.get_mut(&kind).into_iter().flatten().for_each(alter));
}

/// Takes the field at a JSON pointer out of every artifact of one kind.
pub fn without(reference: &mut Reference, kind: ArtifactKind, pointer: &'static str) {
    on_each(reference, kind, move |artifact| unset(artifact, pointer));
}

/// Rebuilds the state from the entries that `keep` lets through, perhaps altered.
pub fn replay_with(journal: &[Entry], keep: fn(&mut Change) -> bool) -> State {
    let mut journal = journal.to_vec();
    journal.retain_mut(|entry| keep(&mut entry.change));
    State::replay(&journal)
}
