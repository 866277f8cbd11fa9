title: A proposal that the policy allows is decided EXECUTE
requirements: [RA-7.four-outcomes, RA-17.3]
steps:
  - submit: {action: reserve_seat}
    as: passage
    expect: {outcome: EXECUTE}
  - proceed: {passage: $passage}
    expect: {effects: 1}
