title: A mandate that has been used once still does not cover $what
requirements: [RA-8.scope]
variations:
  action: {what: another action, request: {mandate: $mandate, object: "course:DEF", action: pay_deposit}}
  object: {what: another object, request: {mandate: $mandate, object: "course:XYZ"}}
  cost: {what: a cost above its cap, request: {mandate: $mandate, object: "course:DEF", cost: 101}}
steps:
  - grant: {actions: [create_enrollment], objects: ["course:ABC", "course:DEF"], max_cost: 100, one_will_do: true}
    as: mandate
  - execute: {mandate: $mandate}
    expect: {effects: 1}
  - execute: $request
    control: {object: "course:DEF", action: null, cost: null}
    expect: {attempts: 0}
