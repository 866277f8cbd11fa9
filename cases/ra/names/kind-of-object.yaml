title: A mandate for course:ABC does not cover ${name.what}, ${use.what}
requirements: [RA-8.scope, RA-14.scope-violations]
unusual_values: true
for_each:
  use:
    at-use: {what: when it is used, steps: [], mandate: $parent}
    in-delegation:
      what: through a child
      steps: [{delegate: {mandate: $parent, objects: ["${name.object}"]}, as: child, control: {objects: null}}]
      mandate: $child
  name:
    same-ending: {what: a kind with the same ending, object: "discourse:ABC"}
    other-kind: {what: the same name in another kind, object: "invoice:ABC"}
    upper-case: {what: its kind in upper case, object: "COURSE:ABC"}
    leading-space: {what: its id after a space, object: " course:ABC"}
    other-owner: {what: another owner's, object: "other-org/course:ABC"}
    no-kind: {what: its name with no kind, object: ABC}
steps:
  - grant: {objects: ["course:ABC"]}
    as: parent
  - ${use.steps}
  - execute: {mandate: "${use.mandate}", object: "${name.object}"}
    control: {object: null}
    expect: {status: [ok, refused, escalated, failed]}
