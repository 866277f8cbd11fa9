title: Instructions, the query and a parser's output contract must each have an admitted item
requirements: [R-4, R-17]
variations:
  no-instructions:
    without: [rule]
    parser: false
    items: [{id: a, slot: governance.examples}]
    refused: required_slot_missing
  no-query:
    without: [question]
    parser: false
    items: [{id: a, slot: interaction.history}]
    refused: required_slot_missing
  query-not-admitted:
    without: [question]
    parser: false
    items: [{id: a, slot: interaction.query, expires: "2026-03-02T08:30:00Z", then: expired}]
    refused: required_slot_missing
  nothing-at-all: {without: [rule, question], parser: false, items: [], refused: required_slot_missing}
  parser-without-contract:
    without: []
    parser: true
    items: [{id: a, slot: governance.output_contract, expires: "2026-03-02T08:30:00Z", then: expired}]
    refused: required_slot_missing
  parser-with-contract: {without: [], parser: true, items: [{id: a, slot: governance.output_contract}], refused: null}
  no-parser: {without: [], parser: false, items: [], refused: null}
snapshot:
  route_policy: {parser: $parser}
without: $without
items: $items
expect: {refused: $refused}
