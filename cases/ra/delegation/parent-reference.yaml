title: A child's R4 references its parent's, and not a mandate issued since
requirements: [RA-8.1.parent, RA-8.bounded, RA-17.15]
also_from_policy: true
steps:
  - grant: {}
    as: parent
  - inspect: {mandate: $parent}
  - grant: {objects: ["course:DEF"]}
  - delegate: {mandate: $parent, max_cost: 10}
    as: child
  - inspect: {mandate: $child}
    expect: {artifacts: [R4]}
