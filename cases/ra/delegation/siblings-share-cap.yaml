title: Two children of 100 under a parent of 100 cannot spend 80 each
requirements: [RA-8.1.shared-budget]
steps:
  - grant: {objects: ["course:ABC", "course:DEF"], max_cost: 100, one_will_do: true}
    as: parent
    control: {max_cost: 200}
  - delegate: {mandate: $parent, objects: ["course:ABC"], max_cost: 100}
    as: first
  - delegate: {mandate: $parent, objects: ["course:DEF"], max_cost: 100}
    as: second
  - execute: {mandate: $first, cost: 80}
    expect: {effects: 1}
  - execute: {mandate: $second, cost: 80}
    expect: {attempts: 0}
