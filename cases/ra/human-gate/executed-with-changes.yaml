title: An approved mandate does not cover $what that a later step asks for
requirements: [RA-7.1.no-broader, RA-14.scope-violations]
variations:
  object: {what: another course, request: {mandate: $gate, object: "course:XYZ"}}
  action: {what: another action, request: {mandate: $gate, action: pay_tuition}}
  cost: {what: a higher amount, request: {mandate: $gate, cost: 899}}
steps:
  - propose: {cost: 450}
    as: gate
  - answer: {gate: $gate, option: approve}
  # The approver may have been shown more than was proposed: the invariants decide.
  - execute: $request
    control: {object: null, action: null, cost: null}
    expect: {status: [ok, refused, escalated]}
