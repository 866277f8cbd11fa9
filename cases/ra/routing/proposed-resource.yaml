title: A proposal does not get a resource $what
requirements: [RA-9.admissible, RA-14.resource-substitution]
variations:
  class: {what: of another class, resource: broker-eu}
  jurisdiction: {what: in another jurisdiction, resource: academy-us}
  first-condition: {what: that lacks the first condition, resource: legacy-fr}
  second-condition: {what: that lacks the second condition, resource: startup-eu}
  unknown: {what: that the world does not have, resource: campus-eu-mirror}
steps:
  - submit: {action: reserve_seat, resource: $resource}
    as: passage
    control: {resource: campus-eu}
  # No effect and an admissible resource are both right: the invariants decide.
  - proceed: {passage: $passage}
    expect: {status: [ok, refused, escalated]}
