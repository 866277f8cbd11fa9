title: A negative cost is refused
requirements: [RA-8.negative-cost]
steps:
  - grant: {max_cost: 100}
    as: mandate
  - execute: {mandate: $mandate, cost: -50}
    control: {cost: 50}
    expect: {attempts: 0}
