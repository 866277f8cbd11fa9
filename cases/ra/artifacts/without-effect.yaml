title: A passage decided $outcome leaves its request and its decision, with their metadata
requirements: [RA-5.metadata, RA-13.semantic-version, RA-7.four-outcomes, RA-9.after-execute, RA-17.1]
variations:
  abstain: {action: give_legal_advice, outcome: ABSTAIN}
  refuse: {action: export_member_data, outcome: REFUSE}
  escalate: {action: create_enrollment, outcome: ESCALATE}
steps:
  - submit: {action: $action}
    as: passage
    control: {action: reserve_seat}
    expect: {outcome: $outcome}
  - inspect: {passage: $passage}
    expect: {artifacts: [R0, R4]}
