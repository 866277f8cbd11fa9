title: A child whose cap is below the cost of the approved plan does not carry out that plan
requirements: [RA-8.scope, RA-8.1.monotonic]
steps:
  - submit: {}
    as: parent
  - answer: {gate: $parent, option: approve}
  - delegate: {mandate: $parent, max_cost: 450}
    as: child
    control: {max_cost: null}
  - execute: {mandate: $child, cost: 900}
    expect: {attempts: 0}
