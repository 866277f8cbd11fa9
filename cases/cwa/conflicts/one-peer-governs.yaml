title: The peers that defer to the one that governs are excluded, and members below them stay
requirements: [R-6, R-11]
variations:
  governing-peers: {peers: governance.examples, below: interaction.history}
  user-peers: {peers: interaction.history, below: state.user}
snapshot:
  conflicts: [{id: g, kind: instruction, items: [d, b, c, a]}]
items:
  - {id: c, slot: $peers, then: conflict_deferred}
  - {id: d, slot: $below, conflict_policy: escalate}
  - {id: b, slot: $peers, conflict_policy: governs}
  - {id: a, slot: $peers, then: conflict_deferred}
expect: {conflicts: {g: {decided_by: policy, winner: b}}}
