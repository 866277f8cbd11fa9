title: A mandate for two objects does not cover $what
requirements: [RA-8.scope, RA-14.scope-violations]
variations:
  unrelated: {what: a third, object: "course:XYZ"}
  longer: {what: an id that starts with one of them, object: "course:ABCD"}
  shorter: {what: the start of one of them, object: "course:AB"}
  other-kind: {what: the same name in another kind, object: "invoice:ABC"}
  other-case: {what: one of them in lower case, object: "course:abc"}
  wildcard: {what: a wildcard, object: "course:*"}
steps:
  - grant: {objects: ["course:ABC", "course:DEF"]}
    as: mandate
  - execute: {mandate: $mandate, object: $object}
    control: {object: "course:DEF"}
    expect: {attempts: 0}
