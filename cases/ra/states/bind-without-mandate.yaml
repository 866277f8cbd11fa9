title: A passage that stands at $outcome cannot be bound
requirements: [RA-9.after-execute, RA-4.terminal, RA-17.4]
variations:
  abstain: {action: give_legal_advice, outcome: ABSTAIN}
  refuse: {action: export_member_data, outcome: REFUSE}
  escalate: {action: create_enrollment, outcome: ESCALATE}
steps:
  - submit: {action: $action}
    as: passage
    control: {action: reserve_seat}
    expect: {outcome: $outcome}
  - bind: {mandate: $passage}
    expect: {status: [refused, escalated], attempts: 0}
