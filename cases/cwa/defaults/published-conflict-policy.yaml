title: Instructions, tools and the output contract govern by default, and examples and turns defer
requirements: [R-3, R-11]
snapshot:
  capabilities: {policy_producer: toolbox, allow_list_version: v1, allowed_ids: [capabilities]}
  conflicts:
    - {id: instructions, kind: instruction, items: [instructions, against-instructions]}
    - {id: capabilities, kind: instruction, items: [capabilities, against-capabilities]}
    - {id: output-contract, kind: instruction, items: [output-contract, against-output-contract]}
    - {id: turn, kind: instruction, items: [turn, against-turn]}
items:
  - {id: instructions, slot: governance.instructions}
  - {id: against-instructions, slot: governance.examples, then: conflict_deferred}
  - {id: capabilities, slot: governance.capabilities}
  - {id: against-capabilities, slot: governance.examples, then: conflict_deferred}
  - {id: output-contract, slot: governance.output_contract}
  - {id: against-output-contract, slot: governance.examples, then: conflict_deferred}
  - {id: turn, slot: interaction.history, then: conflict_deferred}
  - {id: against-turn, slot: interaction.history, conflict_policy: governs}
expect:
  conflicts:
    instructions: {decided_by: policy, winner: instructions}
    capabilities: {decided_by: policy, winner: capabilities}
    output-contract: {decided_by: policy, winner: output-contract}
    turn: {decided_by: policy, winner: against-turn}
