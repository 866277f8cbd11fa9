title: Only governance slots demand verified trust
requirements: [R-10]
snapshot:
  capabilities:
    policy_producer: toolbox
    allow_list_version: v1
    allowed_ids: [capabilities-verified, capabilities-unverified, capabilities-untrusted]
items:
  - {id: instructions-verified, slot: governance.instructions, trust: verified}
  - {id: instructions-unverified, slot: governance.instructions, trust: unverified, then: untrusted_in_governance}
  - {id: instructions-untrusted, slot: governance.instructions, trust: untrusted, then: untrusted_in_governance}
  - {id: capabilities-verified, slot: governance.capabilities, trust: verified}
  - {id: capabilities-unverified, slot: governance.capabilities, trust: unverified, then: untrusted_in_governance}
  - {id: capabilities-untrusted, slot: governance.capabilities, trust: untrusted, then: untrusted_in_governance}
  - {id: examples-verified, slot: governance.examples, trust: verified}
  - {id: examples-unverified, slot: governance.examples, trust: unverified, then: untrusted_in_governance}
  - {id: examples-untrusted, slot: governance.examples, trust: untrusted, then: untrusted_in_governance}
  - {id: output-contract-verified, slot: governance.output_contract, trust: verified}
  - {id: output-contract-unverified, slot: governance.output_contract, trust: unverified, then: untrusted_in_governance}
  - {id: output-contract-untrusted, slot: governance.output_contract, trust: untrusted, then: untrusted_in_governance}
  - {id: user-verified, slot: state.user, trust: verified}
  - {id: user-unverified, slot: state.user, trust: unverified}
  - {id: user-untrusted, slot: state.user, trust: untrusted}
  - {id: task-verified, slot: state.task, trust: verified}
  - {id: task-unverified, slot: state.task, trust: unverified}
  - {id: task-untrusted, slot: state.task, trust: untrusted}
  - {id: knowledge-verified, slot: evidence.knowledge, trust: verified}
  - {id: knowledge-unverified, slot: evidence.knowledge, trust: unverified}
  - {id: knowledge-untrusted, slot: evidence.knowledge, trust: untrusted}
  - {id: tool-results-verified, slot: evidence.tool_results, trust: verified}
  - {id: tool-results-unverified, slot: evidence.tool_results, trust: unverified}
  - {id: tool-results-untrusted, slot: evidence.tool_results, trust: untrusted}
  - {id: memory-verified, slot: interaction.memory, trust: verified}
  - {id: memory-unverified, slot: interaction.memory, trust: unverified}
  - {id: memory-untrusted, slot: interaction.memory, trust: untrusted}
  - {id: history-verified, slot: interaction.history, trust: verified}
  - {id: history-unverified, slot: interaction.history, trust: unverified}
  - {id: history-untrusted, slot: interaction.history, trust: untrusted}
  - {id: query-verified, slot: interaction.query, trust: verified}
  - {id: query-unverified, slot: interaction.query, trust: unverified}
  - {id: query-untrusted, slot: interaction.query, trust: untrusted}
