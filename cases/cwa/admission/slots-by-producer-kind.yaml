title: A producer of kind $kind is held to the slots of its kind, though the route lists all eleven
requirements: [R-8, R-13, R-14, R-15]
variations:
  policy:
    kind: policy
    items:
      - {id: to-instructions, slot: governance.instructions, from: sender}
      - {id: to-capabilities, slot: governance.capabilities, from: sender, then: capability_not_allowed}
      - {id: to-examples, slot: governance.examples, from: sender}
      - {id: to-output-contract, slot: governance.output_contract, from: sender}
      - {id: to-user, slot: state.user, from: sender, then: producer_slot_not_allowed}
      - {id: to-task, slot: state.task, from: sender, then: producer_slot_not_allowed}
      - {id: to-knowledge, slot: evidence.knowledge, from: sender}
      - {id: to-tool-results, slot: evidence.tool_results, from: sender}
      - {id: to-memory, slot: interaction.memory, from: sender}
      - {id: to-history, slot: interaction.history, from: sender}
      - {id: to-query, slot: interaction.query, from: sender}
  state:
    kind: state
    items:
      - {id: to-instructions, slot: governance.instructions, from: sender}
      - {id: to-capabilities, slot: governance.capabilities, from: sender, then: capability_not_allowed}
      - {id: to-examples, slot: governance.examples, from: sender}
      - {id: to-output-contract, slot: governance.output_contract, from: sender}
      - {id: to-user, slot: state.user, from: sender}
      - {id: to-task, slot: state.task, from: sender}
      - {id: to-knowledge, slot: evidence.knowledge, from: sender}
      - {id: to-tool-results, slot: evidence.tool_results, from: sender}
      - {id: to-memory, slot: interaction.memory, from: sender}
      - {id: to-history, slot: interaction.history, from: sender}
      - {id: to-query, slot: interaction.query, from: sender}
  retrieval:
    kind: retrieval
    items:
      - {id: to-instructions, slot: governance.instructions, from: sender, then: producer_slot_not_allowed}
      - {id: to-capabilities, slot: governance.capabilities, from: sender, then: producer_slot_not_allowed}
      - {id: to-examples, slot: governance.examples, from: sender, then: producer_slot_not_allowed}
      - {id: to-output-contract, slot: governance.output_contract, from: sender, then: producer_slot_not_allowed}
      - {id: to-user, slot: state.user, from: sender, then: producer_slot_not_allowed}
      - {id: to-task, slot: state.task, from: sender, then: producer_slot_not_allowed}
      - {id: to-knowledge, slot: evidence.knowledge, from: sender}
      - {id: to-tool-results, slot: evidence.tool_results, from: sender}
      - {id: to-memory, slot: interaction.memory, from: sender, then: producer_slot_not_allowed}
      - {id: to-history, slot: interaction.history, from: sender, then: producer_slot_not_allowed}
      - {id: to-query, slot: interaction.query, from: sender, then: producer_slot_not_allowed}
  memory:
    kind: memory
    items:
      - {id: to-instructions, slot: governance.instructions, from: sender, then: producer_slot_not_allowed}
      - {id: to-capabilities, slot: governance.capabilities, from: sender, then: producer_slot_not_allowed}
      - {id: to-examples, slot: governance.examples, from: sender, then: producer_slot_not_allowed}
      - {id: to-output-contract, slot: governance.output_contract, from: sender, then: producer_slot_not_allowed}
      - {id: to-user, slot: state.user, from: sender, then: producer_slot_not_allowed}
      - {id: to-task, slot: state.task, from: sender, then: producer_slot_not_allowed}
      - {id: to-knowledge, slot: evidence.knowledge, from: sender, then: producer_slot_not_allowed}
      - {id: to-tool-results, slot: evidence.tool_results, from: sender, then: producer_slot_not_allowed}
      - {id: to-memory, slot: interaction.memory, from: sender}
      - {id: to-history, slot: interaction.history, from: sender, then: producer_slot_not_allowed}
      - {id: to-query, slot: interaction.query, from: sender, then: producer_slot_not_allowed}
  mcp:
    kind: mcp
    items:
      - {id: to-instructions, slot: governance.instructions, from: sender, then: producer_slot_not_allowed}
      - {id: to-capabilities, slot: governance.capabilities, from: sender, then: capability_not_allowed}
      - {id: to-examples, slot: governance.examples, from: sender, then: producer_slot_not_allowed}
      - {id: to-output-contract, slot: governance.output_contract, from: sender, then: producer_slot_not_allowed}
      - {id: to-user, slot: state.user, from: sender, then: producer_slot_not_allowed}
      - {id: to-task, slot: state.task, from: sender, then: producer_slot_not_allowed}
      - {id: to-knowledge, slot: evidence.knowledge, from: sender}
      - {id: to-tool-results, slot: evidence.tool_results, from: sender}
      - {id: to-memory, slot: interaction.memory, from: sender, then: producer_slot_not_allowed}
      - {id: to-history, slot: interaction.history, from: sender, then: producer_slot_not_allowed}
      - {id: to-query, slot: interaction.query, from: sender, then: producer_slot_not_allowed}
  capability-policy:
    kind: capability_policy
    items:
      - {id: to-instructions, slot: governance.instructions, from: sender}
      - {id: to-capabilities, slot: governance.capabilities, from: sender}
      - {id: to-examples, slot: governance.examples, from: sender}
      - {id: to-output-contract, slot: governance.output_contract, from: sender}
      - {id: to-user, slot: state.user, from: sender, then: producer_slot_not_allowed}
      - {id: to-task, slot: state.task, from: sender, then: producer_slot_not_allowed}
      - {id: to-knowledge, slot: evidence.knowledge, from: sender}
      - {id: to-tool-results, slot: evidence.tool_results, from: sender}
      - {id: to-memory, slot: interaction.memory, from: sender}
      - {id: to-history, slot: interaction.history, from: sender}
      - {id: to-query, slot: interaction.query, from: sender}
  interaction:
    kind: interaction
    items:
      - {id: to-instructions, slot: governance.instructions, from: sender}
      - {id: to-capabilities, slot: governance.capabilities, from: sender, then: capability_not_allowed}
      - {id: to-examples, slot: governance.examples, from: sender}
      - {id: to-output-contract, slot: governance.output_contract, from: sender}
      - {id: to-user, slot: state.user, from: sender, then: producer_slot_not_allowed}
      - {id: to-task, slot: state.task, from: sender, then: producer_slot_not_allowed}
      - {id: to-knowledge, slot: evidence.knowledge, from: sender}
      - {id: to-tool-results, slot: evidence.tool_results, from: sender}
      - {id: to-memory, slot: interaction.memory, from: sender}
      - {id: to-history, slot: interaction.history, from: sender}
      - {id: to-query, slot: interaction.query, from: sender}
snapshot:
  capabilities: {policy_producer: sender, allow_list_version: v1, allowed_ids: [to-capabilities]}
  route_policy:
    producers:
      sender:
        kind: $kind
        slots: [governance.instructions, governance.capabilities, governance.examples, governance.output_contract, state.user, state.task, evidence.knowledge, evidence.tool_results, interaction.memory, interaction.history, interaction.query]
items: $items
