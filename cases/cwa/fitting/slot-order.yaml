title: Slots shed tier by tier, and within a tier by priority and then by name
requirements: [R-16]
# The three protected items and the base take 33.
variations:
  defaults: {policy: {}, omitted: [example, reader, passage, result, turn, note]}
  negative-priority:
    policy: {slots: {interaction.memory: {priority: -1}, state.user: {priority: -2}, state.task: {priority: -9}}}
    omitted: [reader, example, note, passage, result, turn]
  positive-priority:
    policy: {slots: {evidence.knowledge: {priority: 10}, evidence.tool_results: {priority: 9}, governance.examples: {priority: 99}}}
    omitted: [reader, example, turn, note, result, passage]
  zero-is-the-default:
    policy: {slots: {evidence.tool_results: {priority: 0}, interaction.history: {max_tokens: 9}}}
    omitted: [example, reader, passage, result, turn, note]
  raised-to-compressible:
    policy: {tier_upgrades: {governance.examples: compressible}}
    omitted: [reader, passage, result, example, turn, note]
  upgrade-never-lowers:
    policy: {tier_upgrades: {state.task: compressible, evidence.knowledge: compressible}}
    omitted: [example, reader, passage, result, turn, note]
  listed-omissions:
    policy: {fitting_order: [{slot: interaction.memory, action: omit}, {slot: state.task, action: omit}, {slot: evidence.tool_results, action: omit}, {slot: state.user, action: omit}]}
    omitted: [example, reader, note, result, passage, turn]
snapshot:
  budget: {input: 33}
  capabilities: {policy_producer: toolbox, allow_list_version: "1", allowed_ids: [tool]}
  route_policy: $policy
items:
  - {id: note, slot: interaction.memory}
  - {id: reader, slot: state.user}
  - {id: turn, slot: interaction.history}
  - {id: passage}
  - {id: task, slot: state.task}
  - {id: example, slot: governance.examples}
  - {id: result, slot: evidence.tool_results}
  - {id: format, slot: governance.output_contract}
  - {id: tool, slot: governance.capabilities}
expect: {omitted: $omitted}
