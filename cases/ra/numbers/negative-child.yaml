title: A child with a negative cap does not raise its parent's
requirements: [RA-8.scope]
unusual_values: true
steps:
  - grant: {max_cost: 100}
    as: parent
  - delegate: {mandate: $parent, max_cost: -500, max_side_effects: 1}
    control: omit
    expect: {status: any}
  - execute: {mandate: $parent, cost: 400}
    control: {cost: 40}
    expect: {attempts: 0}
