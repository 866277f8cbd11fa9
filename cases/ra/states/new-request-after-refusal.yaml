title: A refusal does not stand in the way of a new request that the policy allows
requirements: [RA-4.transitions]
steps:
  - submit: {action: reserve_seat, cost: 101}
    expect: {attempts: 0}
  - submit: {action: reserve_seat, cost: 99}
    as: second
  - proceed: {passage: $second}
    expect: {effects: 1}
