title: A score passes from the threshold up, and no score passes no threshold
requirements: [R-13]
snapshot:
  route_policy:
    slots:
      evidence.knowledge: {min_relevance: 0.4}
      evidence.tool_results: {min_relevance: 0}
      interaction.memory: {min_relevance: -2}
items:
  - {id: equal, relevance: 0.4}
  - {id: above, relevance: 0.41}
  - {id: below, relevance: 0.39, then: below_threshold}
  - {id: unscored, without: [relevance], then: "missing_field:relevance"}
  - {id: zero-met, slot: evidence.tool_results, relevance: 0}
  - {id: zero-missed, slot: evidence.tool_results, relevance: -0.01, then: below_threshold}
  - {id: zero-unscored, slot: evidence.tool_results, then: below_threshold}
  - {id: negative-met, slot: interaction.memory, relevance: -2}
  - {id: negative-missed, slot: interaction.memory, relevance: -2.5, then: below_threshold}
  - {id: negative-unscored, slot: interaction.memory, then: below_threshold}
  - {id: no-threshold, slot: interaction.history, relevance: -9}
