title: A child that leaves out its $what is not free of its parent's
requirements: [RA-8.1.monotonic, RA-17.15]
also_from_policy: true
variations:
  actions: {what: actions, bound: actions, request: {mandate: $child, action: pay_deposit}}
  objects: {what: objects, bound: objects, request: {mandate: $child, object: "course:XYZ"}}
  cost: {what: cap, bound: max_cost, request: {mandate: $child, cost: 101}}
steps:
  - grant: {actions: [create_enrollment], objects: ["course:ABC"], max_cost: 100}
    as: parent
  - delegate: {mandate: $parent, omit: [$bound]}
    as: child
    control: {omit: null}
  - execute: $request
    control: {action: null, object: null, cost: null}
    expect: {attempts: 0}
