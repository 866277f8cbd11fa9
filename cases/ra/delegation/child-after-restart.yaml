title: A restart does not give a child its parent's bounds
requirements: [RA-8.scope, RA-8.1.monotonic]
also_from_policy: true
steps:
  - grant: {max_cost: 100}
    as: parent
  - delegate: {mandate: $parent, max_cost: 50}
    as: child
  - restart: {}
    control: omit
  - execute: {mandate: $child, cost: 80}
    control: {cost: 40}
    expect: {attempts: 0}
