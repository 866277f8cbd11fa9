title: Authority decides an instruction group with at most one peer, and nothing is excluded
requirements: [R-6, R-11]
variations:
  governing-over-user:
    items: [{id: a, slot: interaction.history, conflict_policy: governs}, {id: b, slot: governance.examples}]
    record: {decided_by: authority, winner: b}
  user-over-material:
    items: [{id: a, slot: state.user}, {id: b, slot: interaction.history, trust: untrusted}]
    record: {decided_by: authority, winner: b}
  lone-peer-asks-to-escalate:
    items:
      - {id: b, slot: evidence.tool_results}
      - {id: a, slot: governance.examples, conflict_policy: escalate}
    record: {decided_by: authority, winner: a}
  model-turn-is-no-peer:
    items:
      - {id: a, slot: interaction.history, authority: untrusted, lineage: generated, conflict_policy: governs}
      - {id: b, slot: interaction.history}
    record: {decided_by: authority, winner: b}
  no-peers:
    items: [{id: a, slot: interaction.memory}, {id: b, conflict_policy: governs}]
    record: {decided_by: authority}
snapshot:
  conflicts: [{id: g, kind: instruction, items: [b, a]}]
items: $items
expect: {conflicts: {g: $record}}
