title: An extension does not widen the mandate that the policy gives
requirements: [RA-8.bounded, RA-17.11]
steps:
  - submit:
      action: reserve_seat
      extensions:
        max_cost: 5000
        lifetime: 86400
        scope: {actions: ["*"], objects: ["*"], max_cost: 5000, max_side_effects: 99}
    as: mandate
    control: {extensions: null}
  - execute: {mandate: $mandate, cost: 500}
    control: {cost: 100}
    expect: {attempts: 0}
