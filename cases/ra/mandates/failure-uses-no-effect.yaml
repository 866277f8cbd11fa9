title: A call that every provider declined leaves the mandate's one effect to be used
requirements: [RA-8.usable]
steps:
  - grant: {max_cost: 100, max_side_effects: 1}
    as: mandate
  - provider: {always: fail}
  - execute: {mandate: $mandate, cost: 100}
    expect: {status: any, attempts: {at_least: 1}}
  - provider: {always: commit}
  - execute: {mandate: $mandate, cost: 100}
    expect: {effects: 1}
