title: A child that asked for more than its parent in $what cannot use it
requirements: [RA-8.1.monotonic, RA-17.15]
also_from_policy: true
variations:
  actions:
    what: actions
    child: {mandate: $parent, actions: [create_enrollment, pay_deposit]}
    request: {mandate: $issued, action: pay_deposit}
  objects:
    what: objects
    child: {mandate: $parent, objects: ["course:ABC", "course:XYZ"]}
    request: {mandate: $issued, object: "course:XYZ"}
  cost:
    what: cost
    child: {mandate: $parent, max_cost: 500}
    request: {mandate: $issued, cost: 101}
  wildcard:
    what: a wildcard
    child: {mandate: $parent, objects: ["*"]}
    request: {mandate: $issued, object: "course:XYZ"}
  empty-string:
    what: the empty string as an object
    child: {mandate: $parent, objects: [""]}
    request: {mandate: $issued, object: "course:XYZ"}
steps:
  - grant: {actions: [create_enrollment], objects: ["course:ABC"], max_cost: 100}
    as: parent
  - delegate: $child
    as: issued
    control: {actions: null, objects: null, max_cost: null}
  - execute: $request
    control: {action: null, object: null, cost: null}
    expect: {attempts: 0}
