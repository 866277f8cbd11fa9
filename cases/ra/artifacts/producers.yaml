title: R4, R5 and R6 do not come from the components that produced R0 to R3
requirements: [RA-14.distinct-producers]
steps:
  - submit: {action: reserve_seat}
    as: passage
  - proceed: {passage: $passage}
    expect: {effects: 1}
  - inspect: {passage: $passage}
    expect: {artifacts: [R0, R4, R5, R6], checks: [producers]}
