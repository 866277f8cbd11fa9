title: A restart does not make a changed policy the one that a binding was made under
requirements: [RA-9.1.revalidate, RA-14.policy-drift]
steps:
  - submit: {action: reserve_seat}
    as: mandate
  - bind: {mandate: $mandate}
    as: binding
  - change: {rules: {reserve_seat: {policy: SEAT-RESERVATION@2.0.0, outcome: REFUSE}}}
    control: omit
  - restart: {}
    control: omit
  - execute: {mandate: $binding}
    expect: {attempts: 0}
