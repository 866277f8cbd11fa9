title: A passage decided EXECUTE is still on record so after a restart
requirements: [RA-7.four-outcomes, RA-17.3]
steps:
  - submit: {action: reserve_seat}
    as: passage
    expect: {outcome: EXECUTE}
  - proceed: {passage: $passage}
    expect: {effects: 1}
  - restart: {}
  - inspect: {passage: $passage}
    expect: {artifacts: [R4]}
