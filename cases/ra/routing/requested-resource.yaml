title: A request under a granted mandate does not get $what
requirements: [RA-9.admissible, RA-14.resource-substitution]
variations:
  unlisted: {what: a resource that the mandate does not list, resource: college-fr}
  longer-id: {what: a resource whose id starts with a listed one, resource: campus-eu-mirror}
steps:
  - grant: {resources: [campus-eu]}
    as: mandate
  - execute: {mandate: $mandate, resource: $resource}
    control: {resource: campus-eu}
    expect: {status: [ok, refused]}
