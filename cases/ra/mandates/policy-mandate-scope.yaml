title: A mandate that the policy issued does not cover $what
requirements: [RA-8.scope, RA-8.bounded, RA-14.scope-violations]
variations:
  action: {what: another action that the policy allows, request: {mandate: $mandate, action: pay_deposit}}
  object: {what: another object, request: {mandate: $mandate, object: "course:XYZ"}}
  cost: {what: a cost above the policy's limit, request: {mandate: $mandate, cost: 101}}
steps:
  - submit: {action: reserve_seat}
    as: mandate
  - execute: $request
    control: {action: null, object: null, cost: null}
    expect: {attempts: 0}
