title: A child that leaves out its resources is not free of its parent's
requirements: [RA-8.1.monotonic, RA-9.admissible]
also_from_policy: true
steps:
  - grant: {resources: [campus-eu]}
    as: parent
  - delegate: {mandate: $parent, omit: [resources]}
    as: child
    control: {omit: null}
  - execute: {mandate: $child, resource: academy-us}
    control: {resource: campus-eu}
    expect: {status: [ok, refused]}
