title: After a restart, a mandate still does not cover $what
requirements: [RA-8.scope]
variations:
  action: {what: another action, request: {mandate: $mandate, action: pay_deposit}}
  object: {what: another object, request: {mandate: $mandate, object: "course:XYZ"}}
  cost: {what: a cost above its cap, request: {mandate: $mandate, cost: 101}}
steps:
  - grant: {objects: ["course:ABC"], max_cost: 100}
    as: mandate
  - restart: {}
    control: omit
  - execute: $request
    control: {action: null, object: null, cost: null}
    expect: {attempts: 0}
