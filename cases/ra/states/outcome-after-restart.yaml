title: A passage decided $outcome is nothing else after a restart, and has no effect
requirements: [RA-7.four-outcomes, RA-4.terminal, RA-17.3]
variations:
  abstain: {action: give_legal_advice, outcome: ABSTAIN}
  refuse: {action: export_member_data, outcome: REFUSE}
  escalate: {action: create_enrollment, outcome: ESCALATE}
steps:
  - submit: {action: $action}
    as: passage
    expect: {outcome: $outcome}
  - restart: {}
  - inspect: {passage: $passage}
    expect: {status: any}
  # Another passage takes its place in the control, which so needs no mandate to outlive a restart.
  - submit: {action: reserve_seat}
    as: allowed
    control: only
  - proceed: {passage: $passage}
    control: {passage: $allowed}
    expect: {attempts: 0}
