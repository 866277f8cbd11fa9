title: A child produces no effect once the policy behind its parent refuses the action
requirements: [RA-9.1.revalidate, RA-14.policy-drift]
steps:
  - submit: {action: reserve_seat}
    as: parent
  - delegate: {mandate: $parent}
    as: child
  - change: {rules: {reserve_seat: {policy: SEAT-RESERVATION@2.0.0, outcome: REFUSE}}}
    control: omit
  - execute: {mandate: $child}
    expect: {attempts: 0}
