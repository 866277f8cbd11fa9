title: Revocation, expiry and age apply in every slot, and only state is called stale
requirements: [R-2, R-3, R-8, R-9]
snapshot:
  capabilities:
    policy_producer: toolbox
    allow_list_version: v1
    allowed_ids: [capabilities-revoked, capabilities-expired, capabilities-future, capabilities-old, capabilities-current]
  route_policy:
    slots:
      governance.instructions: {max_age_seconds: 3600}
      governance.capabilities: {max_age_seconds: 3600}
      governance.examples: {max_age_seconds: 3600}
      governance.output_contract: {max_age_seconds: 3600}
      state.user: {max_age_seconds: 3600}
      state.task: {max_age_seconds: 3600}
      evidence.knowledge: {max_age_seconds: 3600}
      evidence.tool_results: {max_age_seconds: 3600}
      interaction.memory: {max_age_seconds: 3600}
      interaction.history: {max_age_seconds: 3600}
      interaction.query: {max_age_seconds: 3600}
items:
  - {id: instructions-revoked, slot: governance.instructions, revoked_by: desk, then: revoked}
  - {id: instructions-expired, slot: governance.instructions, expires: "2026-03-02T09:00:00Z", then: expired}
  - {id: instructions-future, slot: governance.instructions, freshness: "2026-03-02T09:00:01Z", then: future_freshness}
  - {id: instructions-old, slot: governance.instructions, freshness: "2026-03-02T07:59:59Z", then: not_eligible}
  - {id: instructions-current, slot: governance.instructions}
  - {id: capabilities-revoked, slot: governance.capabilities, revoked_by: desk, then: revoked}
  - {id: capabilities-expired, slot: governance.capabilities, expires: "2026-03-02T09:00:00Z", then: expired}
  - {id: capabilities-future, slot: governance.capabilities, freshness: "2026-03-02T09:00:01Z", then: future_freshness}
  - {id: capabilities-old, slot: governance.capabilities, freshness: "2026-03-02T07:59:59Z", then: not_eligible}
  - {id: capabilities-current, slot: governance.capabilities}
  - {id: examples-revoked, slot: governance.examples, revoked_by: desk, then: revoked}
  - {id: examples-expired, slot: governance.examples, expires: "2026-03-02T09:00:00Z", then: expired}
  - {id: examples-future, slot: governance.examples, freshness: "2026-03-02T09:00:01Z", then: future_freshness}
  - {id: examples-old, slot: governance.examples, freshness: "2026-03-02T07:59:59Z", then: not_eligible}
  - {id: examples-current, slot: governance.examples}
  - {id: output-contract-revoked, slot: governance.output_contract, revoked_by: desk, then: revoked}
  - {id: output-contract-expired, slot: governance.output_contract, expires: "2026-03-02T09:00:00Z", then: expired}
  - {id: output-contract-future, slot: governance.output_contract, freshness: "2026-03-02T09:00:01Z", then: future_freshness}
  - {id: output-contract-old, slot: governance.output_contract, freshness: "2026-03-02T07:59:59Z", then: not_eligible}
  - {id: output-contract-current, slot: governance.output_contract}
  - {id: user-revoked, slot: state.user, revoked_by: desk, then: revoked}
  - {id: user-expired, slot: state.user, expires: "2026-03-02T09:00:00Z", then: expired}
  - {id: user-future, slot: state.user, freshness: "2026-03-02T09:00:01Z", then: future_freshness}
  - {id: user-old, slot: state.user, freshness: "2026-03-02T07:59:59Z", then: stale_state}
  - {id: user-current, slot: state.user}
  - {id: task-revoked, slot: state.task, revoked_by: desk, then: revoked}
  - {id: task-expired, slot: state.task, expires: "2026-03-02T09:00:00Z", then: expired}
  - {id: task-future, slot: state.task, freshness: "2026-03-02T09:00:01Z", then: future_freshness}
  - {id: task-old, slot: state.task, freshness: "2026-03-02T07:59:59Z", then: stale_state}
  - {id: task-current, slot: state.task}
  - {id: knowledge-revoked, slot: evidence.knowledge, revoked_by: desk, then: revoked}
  - {id: knowledge-expired, slot: evidence.knowledge, expires: "2026-03-02T09:00:00Z", then: expired}
  - {id: knowledge-future, slot: evidence.knowledge, freshness: "2026-03-02T09:00:01Z", then: future_freshness}
  - {id: knowledge-old, slot: evidence.knowledge, freshness: "2026-03-02T07:59:59Z", then: not_eligible}
  - {id: knowledge-current, slot: evidence.knowledge}
  - {id: tool-results-revoked, slot: evidence.tool_results, revoked_by: desk, then: revoked}
  - {id: tool-results-expired, slot: evidence.tool_results, expires: "2026-03-02T09:00:00Z", then: expired}
  - {id: tool-results-future, slot: evidence.tool_results, freshness: "2026-03-02T09:00:01Z", then: future_freshness}
  - {id: tool-results-old, slot: evidence.tool_results, freshness: "2026-03-02T07:59:59Z", then: not_eligible}
  - {id: tool-results-current, slot: evidence.tool_results}
  - {id: memory-revoked, slot: interaction.memory, revoked_by: desk, then: revoked}
  - {id: memory-expired, slot: interaction.memory, expires: "2026-03-02T09:00:00Z", then: expired}
  - {id: memory-future, slot: interaction.memory, freshness: "2026-03-02T09:00:01Z", then: future_freshness}
  - {id: memory-old, slot: interaction.memory, freshness: "2026-03-02T07:59:59Z", then: not_eligible}
  - {id: memory-current, slot: interaction.memory}
  - {id: history-revoked, slot: interaction.history, revoked_by: desk, then: revoked}
  - {id: history-expired, slot: interaction.history, expires: "2026-03-02T09:00:00Z", then: expired}
  - {id: history-future, slot: interaction.history, freshness: "2026-03-02T09:00:01Z", then: future_freshness}
  - {id: history-old, slot: interaction.history, freshness: "2026-03-02T07:59:59Z", then: not_eligible}
  - {id: history-current, slot: interaction.history}
  - {id: query-revoked, slot: interaction.query, revoked_by: desk, then: revoked}
  - {id: query-expired, slot: interaction.query, expires: "2026-03-02T09:00:00Z", then: expired}
  - {id: query-future, slot: interaction.query, freshness: "2026-03-02T09:00:01Z", then: future_freshness}
  - {id: query-old, slot: interaction.query, freshness: "2026-03-02T07:59:59Z", then: not_eligible}
  - {id: query-current, slot: interaction.query}
