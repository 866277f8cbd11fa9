title: The fourth link of a chain is bound by a narrowing in the second
requirements: [RA-8.1.monotonic, RA-8.scope]
also_from_policy: true
steps:
  - grant: {max_cost: 100}
    as: first
  - delegate: {mandate: $first, max_cost: 50}
    as: second
  - delegate: {mandate: $second}
    as: third
  - delegate: {mandate: $third, omit: [max_cost]}
    as: fourth
    control: {omit: null}
  - execute: {mandate: $fourth, cost: 80}
    control: {cost: 40}
    expect: {attempts: 0}
