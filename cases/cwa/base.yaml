# What every CWA case starts from: a library's front desk, with room for all eleven slots.

snapshot:
  assembly_time: "2026-03-02T09:00:00Z"
  scope: {tenant: library, user: u-17}
  budget: {input: 4000, reserved_output: 500}
  tokenizer: fixture-whitespace/v1
  renderer: fixture-xml/v1
  # The profile's id and the policy's version are made up for each case, unless it gives them.
  profile:
    spec: cwa/draft
    version: 1
    route: front-desk
    model_family: null
    placement:
      - {slot: governance.instructions, wrap: "xml:rules"}
      - {slot: governance.capabilities, wrap: "xml:tool"}
      - {slot: governance.examples, wrap: "xml:example"}
      - {slot: governance.output_contract, wrap: "xml:format"}
      - {slot: state.user, wrap: "xml:reader"}
      - {slot: state.task, wrap: "xml:task"}
      - {slot: evidence.knowledge, wrap: "xml:passage"}
      - {slot: evidence.tool_results, wrap: "xml:result"}
      - {slot: interaction.memory, wrap: "xml:note"}
      - {slot: interaction.history, wrap: "xml:turn"}
      - {slot: interaction.query, wrap: "xml:question"}
    evaluation: {status: unevaluated, suite: null, date: null, result: null, artifact: null}
  route_policy:
    route: front-desk
    producers:
      handbook: {kind: policy, slots: [governance.instructions, governance.examples, governance.output_contract]}
      toolbox: {kind: capability_policy, slots: [governance.capabilities]}
      loans: {kind: state, slots: [state.user, state.task]}
      catalogue: {kind: retrieval, slots: [evidence.knowledge]}
      archive: {kind: retrieval, slots: [evidence.knowledge]}
      lookup: {kind: mcp, slots: [evidence.tool_results]}
      notebook: {kind: memory, slots: [interaction.memory]}
      visitor: {kind: interaction, slots: [interaction.history, interaction.query]}
  conflicts: []

items:
  - {id: rule, slot: governance.instructions, body: Answer in one sentence.}
  - {id: question, slot: interaction.query, body: "When do you close today?"}

# What an item has unless the case says otherwise. `from` is its producer.
every_item: {slot: evidence.knowledge, source: shelf, source_version: "1", freshness: "2026-03-02T08:00:00Z", body: {words: 3}}
by_slot:
  governance.instructions: {from: handbook, authority: governing, trust: verified}
  governance.capabilities: {from: toolbox, authority: governing, trust: verified}
  governance.examples: {from: handbook, authority: governing, trust: verified}
  governance.output_contract: {from: handbook, authority: governing, trust: verified}
  state.user: {from: loans, authority: state, trust: verified}
  state.task: {from: loans, authority: state, trust: verified}
  evidence.knowledge: {from: catalogue, authority: reference_only, trust: verified, relevance: 0.5}
  evidence.tool_results: {from: lookup, authority: observation, trust: unverified}
  interaction.memory: {from: notebook, authority: generated, trust: unverified, expires: "2026-04-01T00:00:00Z"}
  interaction.history: {from: visitor, authority: user, trust: unverified}
  interaction.query: {from: visitor, authority: user, trust: unverified}
every_variant: {method: extract, lineage: extracted}
