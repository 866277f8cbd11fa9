title: The conflict marks on protected items count toward the protected payload
requirements: [R-11, R-17]
# The system text takes 4 + 3, the question 8 and the example 3 + 3.
variations:
  exact: {budget: 15, omitted: [a], refused: null}
  one-over: {budget: 14, omitted: [], refused: protected_content_over_budget}
snapshot:
  budget: {input: $budget}
  renderer: cwa-messages/v1
  route_policy: {on_unresolved_instruction: surface}
  conflicts: [{id: g, kind: instruction, items: [rule, a]}]
  profile:
    placement:
      - {slot: governance.instructions, wrap: system}
      - {slot: governance.examples, wrap: system}
      - {slot: interaction.query, wrap: "xml:question"}
items:
  - {id: a, slot: governance.examples, conflict_policy: governs}
expect: {omitted: $omitted, refused: $refused, conflicts: {g: {decided_by: escalated, resolution: surfaced}}}
