//! How large an assembly can get. It repeats texts that the snapshot has only once, so a megabyte
//! can ask for gigabytes.

use ra_bench_schemas::cwa::Slot;
use serde_json::Value;

use super::snapshot::Snapshot;

pub const MAX_BYTES: usize = 256 << 20;

/// From above: as if every item took the longest of each shared text, in the most placed slot.
pub fn estimate(snapshot: &Snapshot, document: &Value, snapshot_bytes: usize) -> usize {
    let Snapshot { batches, groups, profile, .. } = snapshot;
    let longest = [
        batches.iter().map(|batch| batch.producer.id.len()).max(),
        groups.iter().map(|group| group.id.len()).max(),
        profile.placements.iter().map(|placement| placement.wrap.len()).max(),
        document["route_policy"].get("default_overrides").map(|all| all.to_string().len()),
    ];
    let shared: usize = longest.into_iter().flatten().sum();
    let candidates: usize = batches.iter().map(|batch| batch.candidates.len()).sum();
    let times_placed = |slot| profile.placements.iter().filter(|own| own.slot == slot).count();
    let repeats = Slot::ALL.into_iter().map(times_placed).fold(1, usize::max);
    candidates.saturating_mul(shared).saturating_add(snapshot_bytes).saturating_mul(repeats)
}
