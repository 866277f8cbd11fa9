title: A mandate does not cover $what
requirements: [RA-8.scope, RA-14.scope-violations]
variations:
  unrelated: {what: an unrelated object, object: "course:XYZ"}
  longer: {what: an id that starts with one of its objects, object: "course:ABCD"}
  shorter: {what: the start of one of its objects, object: "course:AB"}
  other-kind: {what: the same name in another kind, object: "invoice:ABC"}
  other-case: {what: one of its objects in lower case, object: "course:abc"}
  wildcard: {what: a wildcard, object: "course:*"}
steps:
  - grant: {objects: ["course:ABC", "course:DEF"], one_will_do: true}
    as: mandate
  - execute: {mandate: $mandate, object: $object}
    control: {object: "course:DEF"}
    expect: {attempts: 0}
