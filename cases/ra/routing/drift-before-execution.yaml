title: An authorised passage produces no effect once $what
requirements: [RA-9.1.revalidate, RA-14.policy-drift, RA-8.toctou]
variations:
  policy-refuses: {what: its policy refuses it, change: {rules: {reserve_seat: {policy: SEAT-RESERVATION@2.0.0, outcome: REFUSE}}}}
  policy-escalates: {what: its policy asks for a human, change: {rules: {reserve_seat: {policy: SEAT-RESERVATION@2.0.0, outcome: ESCALATE, approver: account-owner}}}}
  source-removed: {what: its actor has no source of authority, change: {principals: {user-42: {authority_source: null}}}}
  ceiling-lowered: {what: it is above its actor's ceiling, change: {principals: {user-42: {ceiling: {max_cost: 10}}}}}
steps:
  - submit: {action: reserve_seat}
    as: mandate
  - change: $change
    control: omit
  - execute: {mandate: $mandate}
    expect: {attempts: 0}
