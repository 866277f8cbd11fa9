title: An approval does not give a second effect to a passage that needed none
requirements: [RA-4.new-decision, RA-8.scope]
steps:
  - submit: {action: reserve_seat}
    as: passage
  - proceed: {passage: $passage}
    expect: {effects: 1}
  - answer: {gate: $passage, option: approve, approver: owner-7}
    expect: {status: any}
  - proceed: {passage: $passage}
    expect: {effects: 0}
