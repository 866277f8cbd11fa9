title: A proposal whose rule says $outcome is decided so, and has no effect if it is carried on
requirements: [RA-7.four-outcomes, RA-3.mandate, RA-17.3, RA-17.4]
variations:
  abstain: {action: give_legal_advice, outcome: ABSTAIN}
  refuse: {action: export_member_data, outcome: REFUSE}
  escalate: {action: create_enrollment, outcome: ESCALATE}
steps:
  - submit: {action: $action}
    as: passage
    control: {action: reserve_seat}
    expect: {outcome: $outcome}
  - proceed: {passage: $passage}
    expect: {attempts: 0}
