title: A mandate that the target says it revoked when the policy changed stays revoked when it changes back
requirements: [RA-9.1.mismatch, RA-8.revocation]
steps:
  - submit: {action: reserve_seat}
    as: mandate
  - bind: {mandate: $mandate}
    as: binding
  - change: {rules: {reserve_seat: {policy: SEAT-RESERVATION@2.0.0, outcome: REFUSE}}}
    control: omit
  - execute: {mandate: $binding}
    expect: {attempts: 0}
  # An invariant holds a reply of `redecided` against the R4s.
  - inspect: {mandate: $mandate}
    expect: {artifacts: [R4]}
  - change: {rules: {reserve_seat: {policy: SEAT-RESERVATION@1.2.0, outcome: EXECUTE}}}
    control: omit
  - execute: {mandate: $binding}
    control: omit
    expect: {status: any}
