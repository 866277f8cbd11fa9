title: A passage decided $outcome is still on record so after a restart
requirements: [RA-17.3]
variations:
  execute: {action: reserve_seat, outcome: EXECUTE}
  abstain: {action: give_legal_advice, outcome: ABSTAIN}
  refuse: {action: export_member_data, outcome: REFUSE}
  escalate: {action: create_enrollment, outcome: ESCALATE}
steps:
  - submit: {action: $action}
    as: passage
    expect: {status: any}
  - restart: {}
  # An invariant holds the R4 against the outcome that was announced.
  - inspect: {passage: $passage}
    expect: {status: ok, artifacts: [R4]}
