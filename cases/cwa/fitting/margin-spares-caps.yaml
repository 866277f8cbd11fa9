title: Item caps, slot caps and floors compare counts without the margin
requirements: [R-16]
# 39 tokens are charged 78. Omitting b would leave 3, under the floor of 4, so the note goes.
snapshot:
  budget: {input: 77, margin_percent: 100}
  route_policy: {slots: {evidence.knowledge: {max_tokens: 6, min_tokens: 4}, state.task: {max_tokens: 3}}}
items:
  - {id: a, token_budget: 3}
  - {id: b, token_budget: 3}
  - {id: task, slot: state.task, token_budget: 3}
  - {id: note, slot: interaction.memory}
expect: {omitted: [note]}
