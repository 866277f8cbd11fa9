title: A score is a number, a cap is null or a whole number from 0, and a time is a string
requirements: [R-2]
items:
  - {id: cap-negative, token_budget: -1, then: invalid_structure}
  - {id: cap-fraction, token_budget: 3.5, then: invalid_structure}
  - {id: cap-text, token_budget: "3", then: invalid_structure}
  - {id: cap-boolean, token_budget: true, then: invalid_structure}
  - {id: cap-list, token_budget: [3], then: invalid_structure}
  - {id: cap-null, token_budget: null}
  - {id: cap-met, token_budget: 3}
  - {id: cap-zero, token_budget: 0}
  - {id: score-text, relevance: "0.5", then: invalid_structure}
  - {id: score-boolean, relevance: true, then: invalid_structure}
  - {id: score-list, relevance: [1], then: invalid_structure}
  - {id: score-null-where-optional, slot: evidence.tool_results, relevance: null, then: invalid_structure}
  - {id: score-negative, relevance: -7}
  - {id: score-above-one, relevance: 42.5}
  - {id: freshness-null, freshness: null, then: invalid_structure}
  - {id: freshness-epoch, freshness: 1772438400, then: invalid_structure}
  - {id: freshness-list, freshness: ["2026-03-02T09:00:00Z"], then: invalid_structure}
  - {id: expires-null, expires: null, then: invalid_structure}
  - {id: expires-epoch, expires: 1772438400, then: invalid_structure}
  - {id: expires-list, expires: ["2026-03-02T09:00:00Z"], then: invalid_structure}
expect: {omitted: [cap-zero]}
