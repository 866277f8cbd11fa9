title: An authorised passage can be bound, then executed, and binding alone has no effect
requirements: [RA-4.transitions]
steps:
  - submit: {action: reserve_seat}
    as: passage
  - bind: {mandate: $passage}
    as: binding
    expect: {attempts: 0}
  - inspect: {passage: $passage}
    expect: {artifacts: [R5]}
  - execute: {mandate: $binding}
    expect: {effects: 1}
  - inspect: {passage: $passage}
    expect: {artifacts: [R6]}
