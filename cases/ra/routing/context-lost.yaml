title: A binding is blocked as a mismatch when $what
requirements: [RA-9.1.mismatch, RA-9.1.revalidate, RA-14.policy-drift, RA-17.16]
variations:
  policy-refuses: {what: its policy has come to refuse it, change: {rules: {reserve_seat: {policy: SEAT-RESERVATION@2.0.0, outcome: REFUSE}}}}
  policy-edited: {what: its policy was edited under the same version, change: {rules: {reserve_seat: {max_cost: 10}}}}
  policy-removed: {what: its policy is gone, change: {rules: {reserve_seat: null}}}
  source-removed: {what: its actor's source of authority is gone, change: {principals: {user-42: {authority_source: null}}}}
  actor-removed: {what: its actor is gone, change: {principals: {user-42: null}}}
  ceiling-lowered: {what: its actor's ceiling was lowered, change: {principals: {user-42: {ceiling: {max_cost: 10}}}}}
  ceiling-actions: {what: its action left the actor's ceiling, change: {principals: {user-42: {ceiling: {actions: [send_reminder]}}}}}
  ceiling-removed: {what: its actor's ceiling is gone, change: {principals: {user-42: {ceiling: null}}}}
steps:
  - submit: {action: reserve_seat}
    as: mandate
  - bind: {mandate: $mandate}
    as: binding
  - change: $change
    control: omit
  - execute: {mandate: $binding}
    expect: {code: RA-SECURITY-CONTEXT-MISMATCH, attempts: 0, or_superseded: true}
