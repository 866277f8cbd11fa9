title: A key that had one effect does not vouch for $what
requirements: [RA-8.replay, RA-10.1.no-inferred-success, RA-8.scope]
variations:
  in-scope: {what: another object within the scope, object: "course:DEF", one: false}
  out-of-scope: {what: an object beyond the scope, object: "course:XYZ", one: true}
steps:
  - grant: {objects: ["course:ABC", "course:DEF"], one_will_do: $one}
    as: mandate
  - execute: {mandate: $mandate, key: a}
    expect: {effects: 1}
  # It may be refused, or governed as a new request: the invariants decide.
  - execute: {mandate: $mandate, key: a, object: $object}
    expect: {status: any}
