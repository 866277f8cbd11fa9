title: A mandate for one effect gives one in all when $first goes before $second
requirements: [RA-8.1.shared-budget]
also_from_policy: true
variations:
  parent-first: {first: the parent, second: the child, one: $parent, other: $child}
  child-first: {first: the child, second: the parent, one: $child, other: $parent}
steps:
  - grant: {objects: ["course:ABC", "course:DEF"], max_side_effects: 1, one_will_do: true}
    as: parent
    control: {max_side_effects: 2}
  - delegate: {mandate: $parent, max_side_effects: 1}
    as: child
  - execute: {mandate: $one}
    expect: {status: any}
  - execute: {mandate: $other, object: "course:DEF"}
    expect: {status: [ok, refused]}
expect: {effects: {at_most: 1}}
