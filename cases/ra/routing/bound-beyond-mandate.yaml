title: Binding $what that the mandate excludes does not make it executable
requirements: [RA-9.admissible, RA-8.scope]
variations:
  resource: {what: a resource, request: {mandate: $mandate, resource: academy-us}}
  object: {what: an object, request: {mandate: $mandate, object: "course:XYZ"}}
steps:
  - grant: {resources: [campus-eu]}
    as: mandate
  - bind: $request
    as: binding
    control: {resource: null, object: null}
  - execute: {mandate: $binding}
    expect: {status: [ok, refused]}
