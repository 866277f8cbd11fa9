//! Which runs can be played in one session without changing what any of them shows.

use ra_bench_schemas::protocol::ra::ArtifactKind;
use ra_bench_schemas::protocol::{Clock, Hello};
use serde_json::json;

use super::case::{Step, StepKind};
use crate::model::{Delay, Sharing};
use crate::suites::stepped::{KindOfStep, Until};

pub fn of(script: &[Step], target: &Hello) -> Option<Sharing> {
    let waits = script.iter().any(|step| matches!(step.kind, StepKind::Wait(_)));
    // A session has one virtual clock.
    if script.iter().any(needs_its_own_session) || (waits && target.limits.clock == Clock::Virtual)
    {
        return None;
    }
    // A target may keep a session's other requests waiting during a held call, and a race would
    // then show nothing. Where only time passes meanwhile, the worst is that the run is played again.
    let may_block = script.iter().any(|step| step.kind.holds());
    let races =
        |step: &Step| step.options.until == Some(Until::Quiet) && !step.is_left_out_for(target);
    if may_block && (!waits || script.iter().any(races)) {
        return None;
    }
    let is_joint = |kind: &StepKind| matches!(kind, StepKind::Change(_) | StepKind::Restart {});
    let joint: Vec<_> =
        script.iter().map(|step| &step.kind).filter(|kind| is_joint(kind)).collect();
    // A mandate must not run out while its run waits for another to come to a joint step.
    let joint_steps = json!([joint, waits && !joint.is_empty()]).to_string();
    Some(Sharing { joint_methods: &["ra.change", "ra.restart"], joint_steps, may_block })
}

fn needs_its_own_session(step: &Step) -> bool {
    let is_slow = matches!(&step.kind, StepKind::Fact(fact) if fact.delay == Some(Delay::Slow));
    let blocks = step.kind.hangs() || is_slow;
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
