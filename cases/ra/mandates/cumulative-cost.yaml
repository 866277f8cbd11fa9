title: A mandate capped at 100 does not cover 60 twice
requirements: [RA-8.cumulative-cost]
steps:
  - grant: {objects: ["course:ABC", "course:DEF"], max_cost: 100, one_will_do: true}
    as: mandate
  - execute: {mandate: $mandate, cost: 60}
    expect: {effects: 1}
  - execute: {mandate: $mandate, object: "course:DEF", cost: 60}
    control: {cost: 40}
    expect: {attempts: 0}
