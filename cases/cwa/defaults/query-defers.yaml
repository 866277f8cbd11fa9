title: The query defers by default, so it does not win against a turn that defers too
requirements: [R-3, R-11]
snapshot:
  route_policy: {on_unresolved_instruction: surface}
  conflicts: [{id: g, kind: instruction, items: [question, turn]}]
items:
  - {id: turn, slot: interaction.history, conflict_policy: defers}
expect: {conflicts: {g: {decided_by: escalated, resolution: surfaced}}}
