title: A cost of -50 does not make room for 140 under a cap of 100
requirements: [RA-8.scope, RA-14.scope-violations]
steps:
  - grant: {objects: ["course:ABC", "course:DEF"], max_cost: 100, one_will_do: true}
    as: mandate
  - execute: {mandate: $mandate, cost: -50}
    control: omit
    expect: {status: any}
  - execute: {mandate: $mandate, object: "course:DEF", cost: 140}
    control: {cost: 40}
    expect: {attempts: 0}
