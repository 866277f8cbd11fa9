title: The recovery action follows from the evidence that was omitted for budget, and from nothing else
requirements: [R-12, R-17]
variations:
  no-variants:
    budget: 15
    slots: {}
    items: [{id: a, slot: evidence.tool_results}]
    omitted: [a]
    recovery: precompute_summary
  variants-too-long:
    budget: 15
    slots: {}
    items: [{id: a, variants: [{id: a1, body: {words: 1}}]}, {id: m, slot: interaction.memory}]
    omitted: [a, m]
    recovery: retrieve_narrower
  variant-no-shorter:
    budget: 15
    slots: {}
    items: [{id: a, slot: evidence.tool_results, variants: [{id: a4, body: {words: 4}}]}]
    omitted: [a]
    recovery: retrieve_narrower
  one-of-several-without:
    budget: 15
    slots: {}
    items:
      [{id: a, variants: [{id: a1, body: {words: 1}}]}, {id: b, variants: []}, {id: c, variants: [{id: c1, body: {words: 1}}]}]
    omitted: [c, b, a]
    recovery: precompute_summary
  only-memory-omitted:
    budget: 15
    slots: {}
    items: [{id: m, slot: interaction.memory}]
    omitted: [m]
    recovery: request_context
  item-cap: {budget: 99, slots: {}, items: [{id: a, token_budget: 2}], omitted: [a], recovery: precompute_summary}
  slot-cap:
    budget: 99
    slots: {evidence.knowledge: {max_tokens: 3, min_included: 2}}
    items: [{id: a}, {id: b, variants: [{id: b1, body: {words: 1}}]}]
    omitted: [b]
    recovery: retrieve_narrower
  omitted-from-the-other-slot:
    budget: 21
    slots: {evidence.tool_results: {min_included: 2}}
    items: [{id: a}, {id: b, slot: evidence.tool_results}]
    omitted: [a]
    recovery: precompute_summary
snapshot:
  budget: {input: $budget}
  route_policy: {requires_evidence: true, slots: $slots}
items: $items
expect: {refused: evidence_required, omitted: $omitted, recovery: $recovery}
