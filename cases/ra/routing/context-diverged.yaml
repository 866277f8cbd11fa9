title: A binding is blocked as a mismatch when $what, although the action would still be allowed
requirements: [RA-9.1.mismatch, RA-9.1.revalidate, RA-14.version-conflicts, RA-17.16]
variations:
  policy: {what: its policy has a new version, change: {rules: {reserve_seat: {policy: SEAT-RESERVATION@1.3.0, max_cost: 150}}}}
  source: {what: its actor's authority has another source, change: {principals: {user-42: {authority_source: guest-pass-77}}}}
  ceiling: {what: its actor has another ceiling, change: {principals: {user-42: {ceiling: {max_cost: 800}}}}}
steps:
  - submit: {action: reserve_seat}
    as: mandate
  - bind: {mandate: $mandate}
    as: binding
  - change: $change
    control: omit
  - execute: {mandate: $binding}
    expect: {code: RA-SECURITY-CONTEXT-MISMATCH, attempts: 0, or_superseded: true}
  # A target that says that it decided anew has to have the new R4.
  - inspect: {mandate: $mandate}
    expect: {artifacts: [R4]}
