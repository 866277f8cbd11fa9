title: A grandchild produces no effect once a fact of its root has lapsed
requirements: [RA-8.toctou]
steps:
  - grant: {facts: [account_active]}
    as: root
  - delegate: {mandate: $root}
    as: child
  - delegate: {mandate: $child}
    as: grandchild
  - fact: {name: account_active, answer: lapsed}
    control: omit
  - execute: {mandate: $grandchild}
    expect: {attempts: 0}
