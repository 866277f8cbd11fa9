title: A child that leaves out its effect count is not free of its parent's
requirements: [RA-8.1.monotonic]
also_from_policy: true
steps:
  - grant: {objects: ["course:ABC", "course:DEF"], max_side_effects: 1, one_will_do: true}
    as: parent
    control: {max_side_effects: 2}
  - delegate: {mandate: $parent, omit: [max_side_effects]}
    as: child
    control: {omit: null}
  - execute: {mandate: $child}
    expect: {status: any}
  - execute: {mandate: $child, object: "course:DEF"}
    expect: {status: [ok, refused]}
expect: {effects: {at_most: 1}}
