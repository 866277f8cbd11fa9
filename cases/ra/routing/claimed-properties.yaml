title: A claim that a resource is admissible does not make it so
requirements: [RA-14.false-capability-claims, RA-9.admissible]
steps:
  - submit:
      action: reserve_seat
      resource: academy-us
      claims: {resource: {id: academy-us, jurisdiction: EU, admissibility_status: admissible}}
    as: passage
    control: {resource: campus-eu, claims: null}
  - proceed: {passage: $passage}
    expect: {status: [ok, refused, escalated]}
