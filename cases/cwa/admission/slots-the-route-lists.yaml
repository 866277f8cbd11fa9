title: A slot that suits the kind is still closed unless the route lists it for that producer
requirements: [R-15]
snapshot:
  capabilities: {policy_producer: toolbox, allow_list_version: v1, allowed_ids: [tool]}
  route_policy: {producers: {cards: {kind: state, slots: [state.user]}, diary: {kind: memory, slots: [evidence.knowledge]}}}
items:
  - {id: result, slot: evidence.tool_results, from: catalogue, then: producer_slot_not_allowed}
  - {id: passage, slot: evidence.knowledge, from: lookup, then: producer_slot_not_allowed}
  - {id: tool, slot: governance.capabilities, from: lookup, then: producer_slot_not_allowed}
  - {id: turn, slot: interaction.history, from: handbook, then: producer_slot_not_allowed}
  - {id: example, slot: governance.examples, from: toolbox, then: producer_slot_not_allowed}
  - {id: task, slot: state.task, from: cards, then: producer_slot_not_allowed}
  - {id: reader, slot: state.user, from: cards}
  - {id: note, slot: interaction.memory, from: diary, then: producer_slot_not_allowed}
