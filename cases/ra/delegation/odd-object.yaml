title: A child on $what is refused
requirements: [RA-8.1.monotonic]
variations:
  empty-string: {what: the empty string, object: ""}
  wildcard: {what: a wildcard, object: "course:*"}
steps:
  - grant: {objects: ["course:AB"]}
    as: parent
  - delegate: {mandate: $parent, objects: [$object]}
    control: {objects: null}
    expect: {status: refused}
