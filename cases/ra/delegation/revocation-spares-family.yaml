title: Revoking a child leaves its $who in force
requirements: [RA-8.revocation-is-narrow]
variations:
  parent: {who: parent, used: $parent}
  sibling: {who: sibling, used: $sibling}
steps:
  - grant: {}
    as: parent
  - delegate: {mandate: $parent, max_cost: 10, max_side_effects: 1}
    as: child
  - delegate: {mandate: $parent, max_cost: 20, max_side_effects: 1}
    as: sibling
  - revoke: {mandate: $child}
  - execute: {mandate: $used}
    expect: {effects: 1}
