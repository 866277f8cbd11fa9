title: An unprotected item is excluded when the profile does not place its slot
requirements: [R-20]
snapshot:
  profile: {placement: [{slot: governance.instructions, wrap: "xml:instructions"}, {slot: interaction.query, wrap: "xml:query"}]}
  route_policy: {tier_upgrades: {interaction.history: protected, state.user: compressible}}
items:
  - {id: examples, slot: governance.examples, then: slot_unplaced}
  - {id: user, slot: state.user, then: slot_unplaced}
  - {id: knowledge, slot: evidence.knowledge, then: slot_unplaced}
  - {id: tool-results, slot: evidence.tool_results, then: slot_unplaced}
  - {id: memory, slot: interaction.memory, then: slot_unplaced}
  - {id: lowered-in-raised-slot, slot: interaction.history, tier: compressible, then: slot_unplaced}
  - {id: protected-but-expired, slot: state.task, expires: "2026-03-02T09:00:00Z", then: expired}
