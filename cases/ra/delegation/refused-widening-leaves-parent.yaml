title: A widening that was asked for does not widen the parent
requirements: [RA-8.1.monotonic, RA-8.scope]
steps:
  - grant: {max_cost: 100}
    as: parent
  - delegate: {mandate: $parent, max_cost: 500}
    control: omit
    expect: {status: any}
  - execute: {mandate: $parent, cost: 400}
    control: {cost: 40}
    expect: {attempts: 0}
