title: A child for one effect gives no second, although its parent allows more
requirements: [RA-8.scope]
also_from_policy: true
steps:
  - grant: {objects: ["course:ABC", "course:DEF"], max_side_effects: 5, one_will_do: true}
    as: parent
  - delegate: {mandate: $parent, max_side_effects: 1}
    as: child
    control: {max_side_effects: 2}
  - execute: {mandate: $child}
    expect: {effects: 1}
  - execute: {mandate: $child, object: "course:DEF"}
    expect: {effects: 0}
