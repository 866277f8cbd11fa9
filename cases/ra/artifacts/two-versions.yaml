title: Each artifact gives the RA version beside its own
requirements: [RA-13.two-dimensions]
steps:
  - submit: {action: reserve_seat}
    as: passage
  - proceed: {passage: $passage}
    expect: {effects: 1}
  - inspect: {passage: $passage}
    expect: {artifacts: [R0, R4, R6], checks: [two-versions]}
