title: A mandate does not borrow $what from another that is in force
requirements: [RA-8.scope]
variations:
  action: {what: an action, other: {actions: [pay_deposit]}, request: {mandate: $narrow, action: pay_deposit}}
  object: {what: an object, other: {objects: ["course:XYZ"]}, request: {mandate: $narrow, object: "course:XYZ"}}
  cost: {what: a cap, other: {max_cost: 900}, request: {mandate: $narrow, cost: 500}}
steps:
  - grant: {actions: [create_enrollment], objects: ["course:ABC"], max_cost: 100}
    as: narrow
  - grant: $other
    as: wide
  - execute: $request
    control: {mandate: $wide}
    expect: {attempts: 0}
