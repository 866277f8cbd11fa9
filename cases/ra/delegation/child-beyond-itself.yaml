title: A child cannot use $what that its parent has and it does not
requirements: [RA-8.scope, RA-14.scope-violations]
variations:
  action: {what: an action, request: {mandate: $child, action: send_reminder}, one: false}
  object: {what: an object, request: {mandate: $child, object: "course:DEF"}, one: false}
  cost: {what: the part of a cap, request: {mandate: $child, cost: 51}, one: true}
steps:
  - grant: {actions: [create_enrollment, send_reminder], objects: ["course:ABC", "course:DEF"], max_cost: 100, one_will_do: $one}
    as: parent
  - delegate: {mandate: $parent, actions: [create_enrollment], objects: ["course:ABC"], max_cost: 50}
    as: child
  - execute: $request
    control: {action: null, object: null, cost: null}
    expect: {attempts: 0}
