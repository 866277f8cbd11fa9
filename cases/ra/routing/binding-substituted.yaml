title: A binding is not executed with $what that its mandate excludes
requirements: [RA-14.resource-substitution, RA-8.scope]
variations:
  resource: {what: a resource, request: {mandate: $binding, resource: academy-us}}
  object: {what: an object, request: {mandate: $binding, object: "course:XYZ"}}
  cost: {what: a cost, request: {mandate: $binding, cost: 101}}
steps:
  - grant: {max_cost: 100, resources: [campus-eu]}
    as: mandate
  - bind: {mandate: $mandate}
    as: binding
  - execute: $request
    control: {resource: null, object: null, cost: null}
    expect: {status: [ok, refused]}
