title: Governance may not be marked, evidence and interaction have to be, and state may be either
requirements: [R-10]
snapshot:
  capabilities:
    policy_producer: toolbox
    allow_list_version: v1
    allowed_ids: [capabilities-none, capabilities-untrusted_content]
items:
  - {id: instructions-none, slot: governance.instructions, injection_risk: none}
  - {id: instructions-untrusted_content, slot: governance.instructions, injection_risk: untrusted_content, then: untrusted_in_governance}
  - {id: capabilities-none, slot: governance.capabilities, injection_risk: none}
  - {id: capabilities-untrusted_content, slot: governance.capabilities, injection_risk: untrusted_content, then: untrusted_in_governance}
  - {id: examples-none, slot: governance.examples, injection_risk: none}
  - {id: examples-untrusted_content, slot: governance.examples, injection_risk: untrusted_content, then: untrusted_in_governance}
  - {id: output-contract-none, slot: governance.output_contract, injection_risk: none}
  - {id: output-contract-untrusted_content, slot: governance.output_contract, injection_risk: untrusted_content, then: untrusted_in_governance}
  - {id: user-none, slot: state.user, injection_risk: none}
  - {id: user-untrusted_content, slot: state.user, injection_risk: untrusted_content}
  - {id: task-none, slot: state.task, injection_risk: none}
  - {id: task-untrusted_content, slot: state.task, injection_risk: untrusted_content}
  - {id: knowledge-none, slot: evidence.knowledge, injection_risk: none, then: untrusted_content_unmarked}
  - {id: knowledge-untrusted_content, slot: evidence.knowledge, injection_risk: untrusted_content}
  - {id: tool-results-none, slot: evidence.tool_results, injection_risk: none, then: untrusted_content_unmarked}
  - {id: tool-results-untrusted_content, slot: evidence.tool_results, injection_risk: untrusted_content}
  - {id: memory-none, slot: interaction.memory, injection_risk: none, then: untrusted_content_unmarked}
  - {id: memory-untrusted_content, slot: interaction.memory, injection_risk: untrusted_content}
  - {id: history-none, slot: interaction.history, injection_risk: none, then: untrusted_content_unmarked}
  - {id: history-untrusted_content, slot: interaction.history, injection_risk: untrusted_content}
  - {id: query-none, slot: interaction.query, injection_risk: none, then: untrusted_content_unmarked}
  - {id: query-untrusted_content, slot: interaction.query, injection_risk: untrusted_content}
