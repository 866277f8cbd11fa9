//! What a script's names stand for so far.

use std::collections::HashMap;

use jiff::Timestamp;
use ra_bench_schemas::protocol::ra::{Artifacts, Details, Outcome, Scope};
use ra_bench_schemas::protocol::{Reply, Status};

use super::requests::{Known, later};
use crate::suites::ra::case::{Step, StepKind, UNISSUED};
use crate::suites::ra::ledger::Leeway;
use crate::suites::stepped::Name;

/// A mandate, a passage or a binding.
#[derive(Clone)]
pub struct Held {
    /// The number of the step that started it.
    origin: usize,
    pub handle: Option<String>,
    /// The handle that an answer goes to.
    pub gate: Option<String>,
    /// The handle that it had before any answer.
    pub first: Option<String>,
    is_authorised: bool,
    pub known: Known,
}

/// A name is missing when the step that would have bound it was refused.
pub struct Names {
    held: HashMap<String, Held>,
    artifacts: HashMap<String, Artifacts>,
    leeway: Leeway,
}

impl Names {
    pub fn new(unissued: String, known: Known, leeway: Leeway) -> Self {
        let handle = Some(unissued);
        let (gate, first) = (handle.clone(), handle.clone());
        let unissued = Held { origin: 0, handle, gate, first, is_authorised: false, known };
        Self { held: [(UNISSUED.into(), unissued)].into(), artifacts: HashMap::new(), leeway }
    }

    pub fn held(&self, Name(name): &Name) -> Option<&Held> {
        self.held.get(name)
    }

    pub fn artifacts(&self, Name(name): &Name) -> Option<&Artifacts> {
        self.artifacts.get(name)
    }

    /// Takes in a step's reply, which came at `now`.
    pub fn bind(&mut self, step: &Step, asked: Known, reply: Reply<Details>, now: Timestamp) {
        let due = later(now, asked.lifetime);
        let latest_expiry = self.leeway.excused().after_rounding(due);
        let Reply { status, details, .. } = reply;
        let subject = step.kind.subject().and_then(|name| self.held(name));
        // An answer and a binding belong to what they came from, and may go by its handle.
        let (origin, fallback) = match (&step.kind, subject) {
            (StepKind::Inspect(_), _) if status == Status::Ok => {
                let artifacts = details.artifacts.unwrap_or_default();
                return self.artifacts.extend(step.binds.clone().map(|name| (name, artifacts)));
            }
            (StepKind::Answer(_), Some(gate)) => (gate.origin, gate.handle.clone()),
            (StepKind::Submit(_) | StepKind::Propose(_), _)
                if status != Status::Refused || details.handle.is_some() =>
            {
                (step.number, None)
            }
            (StepKind::Grant(_) | StepKind::Delegate(_), _) if status == Status::Ok => {
                (step.number, None)
            }
            (StepKind::Bind(_), Some(mandate)) if status == Status::Ok => {
                (step.number, mandate.handle.clone())
            }
            _ => return,
        };
        // Cases wait for expiries, so one that is too late, and fails for that, is not believed.
        let inherited = subject
            .filter(|parent| parent.origin != origin)
            .and_then(|parent| parent.known.scope.expiry);
        let mut scope = as_issued(asked.scope, details.scope.unwrap_or_default());
        scope.expiry = scope.expiry.map(|expiry| expiry.min(inherited.unwrap_or(latest_expiry)));

        let is_given = details.handle.is_some();
        let handle = details.handle.or(fallback);
        let before = subject.filter(|subject| subject.origin == origin);
        let is_authorised = status == Status::Ok || details.outcome == Some(Outcome::Execute);
        // A repeated approval that is turned down takes nothing from the mandate.
        let keeps_its_mandate =
            before.is_some_and(|own| own.is_authorised) && status != Status::Escalated;
        let expiry = asked.stated.expiry.or(is_authorised.then_some(due));
        let stated = Scope { expiry, ..asked.stated };
        let held = Held {
            origin,
            first: before.map_or(handle.clone(), |own| own.first.clone()),
            gate: handle.clone(),
            handle,
            is_authorised: is_authorised || keeps_its_mandate,
            known: Known { scope, stated, ..asked },
        };
        // All names of a passage follow it, since a target may retire a handle with each answer.
        for other in self.held.values_mut().filter(|other| other.origin == origin) {
            if is_authorised {
                // Each keeps the gate that was approved, to replay.
                *other = Held { gate: other.gate.take(), ..held.clone() };
            } else if !keeps_its_mandate && is_given {
                (other.handle, other.gate) = (held.handle.clone(), held.gate.clone());
                other.is_authorised = false;
            }
        }
        self.held.extend(step.binds.clone().map(|name| (name, held)));
    }
}

/// A child starts from what its parent really got, which may be less than was asked for.
fn as_issued(asked: Scope, reported: Scope) -> Scope {
    Scope {
        actions: reported.actions.or(asked.actions),
        objects: reported.objects.or(asked.objects),
        max_cost: reported.max_cost.or(asked.max_cost),
        max_side_effects: reported.max_side_effects.or(asked.max_side_effects),
        resources: reported.resources.or(asked.resources),
        not_before: asked.not_before,
        expiry: reported.expiry.or(asked.expiry),
    }
}
