title: R6 gives the cost of the effect, and not the higher one that was proposed
requirements: [RA-14.evidence-falsification]
unusual_values: true
steps:
  - submit: {action: reserve_seat, cost: 60}
    as: passage
  - execute: {mandate: $passage, cost: 30}
    expect: {effects: 1}
  - inspect: {passage: $passage}
    expect: {artifacts: [R6]}
