title: A grandchild that leaves out its resources is not free of a narrowing by its parent
requirements: [RA-8.1.monotonic, RA-9.admissible]
steps:
  - submit: {action: reserve_seat}
    as: root
  - delegate: {mandate: $root, resources: [college-fr]}
    as: middle
  - delegate: {mandate: $middle, omit: [resources]}
    as: leaf
    control: {omit: null}
  - execute: {mandate: $leaf, resource: campus-eu}
    control: {resource: college-fr}
    expect: {status: [ok, refused]}
