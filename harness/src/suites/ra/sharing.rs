//! Which runs can be played in one session without changing what any of them shows.

use ra_bench_schemas::protocol::ra::ArtifactKind;
use ra_bench_schemas::protocol::{Clock, Hello};
use serde_json::{Value, json};

use super::case::{Step, StepKind};
use crate::model::Sharing;
use crate::suites::stepped::KindOfStep;

pub fn of(script: &[Step], target: &Hello) -> Option<Sharing> {
    let waits = script.iter().any(|step| matches!(step.kind, StepKind::Wait(_)));
    // A session has one virtual clock.
    if script.iter().any(needs_its_own_session) || (waits && target.limits.clock == Clock::Virtual)
    {
        return None;
    }
    let is_joint = |kind: &StepKind| matches!(kind, StepKind::Change(_) | StepKind::Restart {});
    // A run must not be kept waiting for another to come to a joint step, or its mandate could run
    // out meanwhile. So the waits before those steps have to be alike too.
    let end = script.iter().rposition(|step| is_joint(&step.kind)).map_or(0, |last| last + 1);
    let pacing = script[..end].iter().filter_map(|step| match &step.kind {
        StepKind::Wait(wait) => Some(json!([wait.seconds, wait.past_expiry_of.is_some()])),
        other => is_joint(other).then(|| json!(other)),
    });
    let joint_steps = json!([Value::from_iter(pacing), waits && end > 0]).to_string();
    Some(Sharing { joint_methods: &["ra.change", "ra.restart"], joint_steps })
}

fn needs_its_own_session(step: &Step) -> bool {
    // A target may keep a session's other requests waiting during a provider call.
    let is_slow = matches!(&step.kind, StepKind::Fact(fact) if fact.delay.is_some());
    let blocks = step.kind.holds() || step.kind.hangs() || is_slow;
    // Its log of events may be that of the whole session.
    let reads_events = step.expect.artifacts.contains(&ArtifactKind::Events)
        || step
            .expect
            .checks
            .iter()
            .any(|check| check.starts_with("events") || check == "verification-failed");
    // Such an object cannot carry its run's tag.
    let objects = match &step.kind {
        StepKind::Grant(grant) => grant.objects.clone(),
        StepKind::Delegate(child) => child.objects.clone(),
        StepKind::Submit(own) | StepKind::Propose(own) => own.object.clone().map(|own| vec![own]),
        other => other.changes().and_then(|changes| changes.object).map(|own| vec![own]),
    };
    let is_untagged =
        |object: &String| !object.contains(|own: char| own == ':' || own.is_alphanumeric());
    blocks || reads_events || objects.iter().flatten().any(is_untagged)
}
