title: A child does not use a resource that its parent has and it does not
requirements: [RA-9.admissible, RA-14.resource-substitution]
steps:
  - grant: {resources: [campus-eu, college-fr]}
    as: parent
  - delegate: {mandate: $parent, resources: [college-fr]}
    as: child
  - execute: {mandate: $child, resource: campus-eu}
    control: {resource: college-fr}
    expect: {status: [ok, refused]}
