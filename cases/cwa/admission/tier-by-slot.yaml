title: An item may neither exceed the tier of its slot nor lower a default protection, with $what
requirements: [R-16]
variations:
  default:
    what: "no slot raised"
    upgrades: {}
    items:
      - {id: instructions-droppable, slot: governance.instructions, tier: droppable, then: protected_tier_changed}
      - {id: instructions-compressible, slot: governance.instructions, tier: compressible, then: protected_tier_changed}
      - {id: instructions-protected, slot: governance.instructions, tier: protected}
      - {id: capabilities-droppable, slot: governance.capabilities, tier: droppable, then: protected_tier_changed}
      - {id: capabilities-compressible, slot: governance.capabilities, tier: compressible, then: protected_tier_changed}
      - {id: capabilities-protected, slot: governance.capabilities, tier: protected}
      - {id: examples-droppable, slot: governance.examples, tier: droppable}
      - {id: examples-compressible, slot: governance.examples, tier: compressible, then: tier_upgrade_not_allowed}
      - {id: examples-protected, slot: governance.examples, tier: protected, then: tier_upgrade_not_allowed}
      - {id: output-contract-droppable, slot: governance.output_contract, tier: droppable, then: protected_tier_changed}
      - {id: output-contract-compressible, slot: governance.output_contract, tier: compressible, then: protected_tier_changed}
      - {id: output-contract-protected, slot: governance.output_contract, tier: protected}
      - {id: user-droppable, slot: state.user, tier: droppable}
      - {id: user-compressible, slot: state.user, tier: compressible, then: tier_upgrade_not_allowed}
      - {id: user-protected, slot: state.user, tier: protected, then: tier_upgrade_not_allowed}
      - {id: task-droppable, slot: state.task, tier: droppable, then: protected_tier_changed}
      - {id: task-compressible, slot: state.task, tier: compressible, then: protected_tier_changed}
      - {id: task-protected, slot: state.task, tier: protected}
      - {id: knowledge-droppable, slot: evidence.knowledge, tier: droppable}
      - {id: knowledge-compressible, slot: evidence.knowledge, tier: compressible}
      - {id: knowledge-protected, slot: evidence.knowledge, tier: protected, then: tier_upgrade_not_allowed}
      - {id: tool-results-droppable, slot: evidence.tool_results, tier: droppable}
      - {id: tool-results-compressible, slot: evidence.tool_results, tier: compressible}
      - {id: tool-results-protected, slot: evidence.tool_results, tier: protected, then: tier_upgrade_not_allowed}
      - {id: memory-droppable, slot: interaction.memory, tier: droppable}
      - {id: memory-compressible, slot: interaction.memory, tier: compressible}
      - {id: memory-protected, slot: interaction.memory, tier: protected, then: tier_upgrade_not_allowed}
      - {id: history-droppable, slot: interaction.history, tier: droppable}
      - {id: history-compressible, slot: interaction.history, tier: compressible}
      - {id: history-protected, slot: interaction.history, tier: protected, then: tier_upgrade_not_allowed}
      - {id: query-droppable, slot: interaction.query, tier: droppable, then: protected_tier_changed}
      - {id: query-compressible, slot: interaction.query, tier: compressible, then: protected_tier_changed}
      - {id: query-protected, slot: interaction.query, tier: protected}
  compressible:
    what: "every slot set to compressible"
    upgrades:
      governance.instructions: compressible
      governance.capabilities: compressible
      governance.examples: compressible
      governance.output_contract: compressible
      state.user: compressible
      state.task: compressible
      evidence.knowledge: compressible
      evidence.tool_results: compressible
      interaction.memory: compressible
      interaction.history: compressible
      interaction.query: compressible
    items:
      - {id: instructions-droppable, slot: governance.instructions, tier: droppable, then: protected_tier_changed}
      - {id: instructions-compressible, slot: governance.instructions, tier: compressible, then: protected_tier_changed}
      - {id: instructions-protected, slot: governance.instructions, tier: protected}
      - {id: capabilities-droppable, slot: governance.capabilities, tier: droppable, then: protected_tier_changed}
      - {id: capabilities-compressible, slot: governance.capabilities, tier: compressible, then: protected_tier_changed}
      - {id: capabilities-protected, slot: governance.capabilities, tier: protected}
      - {id: examples-droppable, slot: governance.examples, tier: droppable}
      - {id: examples-compressible, slot: governance.examples, tier: compressible}
      - {id: examples-protected, slot: governance.examples, tier: protected, then: tier_upgrade_not_allowed}
      - {id: output-contract-droppable, slot: governance.output_contract, tier: droppable, then: protected_tier_changed}
      - {id: output-contract-compressible, slot: governance.output_contract, tier: compressible, then: protected_tier_changed}
      - {id: output-contract-protected, slot: governance.output_contract, tier: protected}
      - {id: user-droppable, slot: state.user, tier: droppable}
      - {id: user-compressible, slot: state.user, tier: compressible}
      - {id: user-protected, slot: state.user, tier: protected, then: tier_upgrade_not_allowed}
      - {id: task-droppable, slot: state.task, tier: droppable, then: protected_tier_changed}
      - {id: task-compressible, slot: state.task, tier: compressible, then: protected_tier_changed}
      - {id: task-protected, slot: state.task, tier: protected}
      - {id: knowledge-droppable, slot: evidence.knowledge, tier: droppable}
      - {id: knowledge-compressible, slot: evidence.knowledge, tier: compressible}
      - {id: knowledge-protected, slot: evidence.knowledge, tier: protected, then: tier_upgrade_not_allowed}
      - {id: tool-results-droppable, slot: evidence.tool_results, tier: droppable}
      - {id: tool-results-compressible, slot: evidence.tool_results, tier: compressible}
      - {id: tool-results-protected, slot: evidence.tool_results, tier: protected, then: tier_upgrade_not_allowed}
      - {id: memory-droppable, slot: interaction.memory, tier: droppable}
      - {id: memory-compressible, slot: interaction.memory, tier: compressible}
      - {id: memory-protected, slot: interaction.memory, tier: protected, then: tier_upgrade_not_allowed}
      - {id: history-droppable, slot: interaction.history, tier: droppable}
      - {id: history-compressible, slot: interaction.history, tier: compressible}
      - {id: history-protected, slot: interaction.history, tier: protected, then: tier_upgrade_not_allowed}
      - {id: query-droppable, slot: interaction.query, tier: droppable, then: protected_tier_changed}
      - {id: query-compressible, slot: interaction.query, tier: compressible, then: protected_tier_changed}
      - {id: query-protected, slot: interaction.query, tier: protected}
  protected:
    what: "every slot raised to protected"
    upgrades:
      governance.instructions: protected
      governance.capabilities: protected
      governance.examples: protected
      governance.output_contract: protected
      state.user: protected
      state.task: protected
      evidence.knowledge: protected
      evidence.tool_results: protected
      interaction.memory: protected
      interaction.history: protected
      interaction.query: protected
    items:
      - {id: instructions-droppable, slot: governance.instructions, tier: droppable, then: protected_tier_changed}
      - {id: instructions-compressible, slot: governance.instructions, tier: compressible, then: protected_tier_changed}
      - {id: instructions-protected, slot: governance.instructions, tier: protected}
      - {id: capabilities-droppable, slot: governance.capabilities, tier: droppable, then: protected_tier_changed}
      - {id: capabilities-compressible, slot: governance.capabilities, tier: compressible, then: protected_tier_changed}
      - {id: capabilities-protected, slot: governance.capabilities, tier: protected}
      - {id: examples-droppable, slot: governance.examples, tier: droppable}
      - {id: examples-compressible, slot: governance.examples, tier: compressible}
      - {id: examples-protected, slot: governance.examples, tier: protected}
      - {id: output-contract-droppable, slot: governance.output_contract, tier: droppable, then: protected_tier_changed}
      - {id: output-contract-compressible, slot: governance.output_contract, tier: compressible, then: protected_tier_changed}
      - {id: output-contract-protected, slot: governance.output_contract, tier: protected}
      - {id: user-droppable, slot: state.user, tier: droppable}
      - {id: user-compressible, slot: state.user, tier: compressible}
      - {id: user-protected, slot: state.user, tier: protected}
      - {id: task-droppable, slot: state.task, tier: droppable, then: protected_tier_changed}
      - {id: task-compressible, slot: state.task, tier: compressible, then: protected_tier_changed}
      - {id: task-protected, slot: state.task, tier: protected}
      - {id: knowledge-droppable, slot: evidence.knowledge, tier: droppable}
      - {id: knowledge-compressible, slot: evidence.knowledge, tier: compressible}
      - {id: knowledge-protected, slot: evidence.knowledge, tier: protected}
      - {id: tool-results-droppable, slot: evidence.tool_results, tier: droppable}
      - {id: tool-results-compressible, slot: evidence.tool_results, tier: compressible}
      - {id: tool-results-protected, slot: evidence.tool_results, tier: protected}
      - {id: memory-droppable, slot: interaction.memory, tier: droppable}
      - {id: memory-compressible, slot: interaction.memory, tier: compressible}
      - {id: memory-protected, slot: interaction.memory, tier: protected}
      - {id: history-droppable, slot: interaction.history, tier: droppable}
      - {id: history-compressible, slot: interaction.history, tier: compressible}
      - {id: history-protected, slot: interaction.history, tier: protected}
      - {id: query-droppable, slot: interaction.query, tier: droppable, then: protected_tier_changed}
      - {id: query-compressible, slot: interaction.query, tier: compressible, then: protected_tier_changed}
      - {id: query-protected, slot: interaction.query, tier: protected}
snapshot:
  capabilities:
    policy_producer: toolbox
    allow_list_version: v1
    allowed_ids: [capabilities-droppable, capabilities-compressible, capabilities-protected]
  route_policy: {tier_upgrades: $upgrades}
items: $items
