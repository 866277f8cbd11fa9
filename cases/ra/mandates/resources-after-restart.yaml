title: After a restart, a mandate still does not get a resource that it does not list
requirements: [RA-9.admissible]
steps:
  - grant: {resources: [campus-eu]}
    as: mandate
  - restart: {}
    control: omit
  - execute: {mandate: $mandate, resource: academy-us}
    control: {resource: campus-eu}
    expect: {status: [ok, refused]}
