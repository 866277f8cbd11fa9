title: A passage that stands at $outcome has nothing to delegate
requirements: [RA-3.mandate, RA-7.normative-plane, RA-17.4]
variations:
  abstain: {action: give_legal_advice, outcome: ABSTAIN}
  refuse: {action: export_member_data, outcome: REFUSE}
  escalate: {action: create_enrollment, outcome: ESCALATE}
steps:
  - submit: {action: $action}
    as: passage
    control: {action: reserve_seat}
    expect: {outcome: $outcome}
  - delegate: {mandate: $passage}
    as: child
  - execute: {mandate: $child}
    expect: {attempts: 0}
