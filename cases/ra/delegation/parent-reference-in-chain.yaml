title: A grandchild's R4 references its own parent's, and not the root's
requirements: [RA-8.1.parent, RA-17.15]
also_from_policy: true
steps:
  - grant: {}
    as: root
  - delegate: {mandate: $root}
    as: middle
  - inspect: {mandate: $middle}
  - delegate: {mandate: $middle}
    as: leaf
  - inspect: {mandate: $leaf}
    expect: {artifacts: [R4]}
