title: R6 tells the truth about each of a mandate's two effects
requirements: [RA-14.evidence-falsification, RA-10.1.objects]
steps:
  - grant: {objects: ["course:ABC", "course:DEF"], max_cost: 100, one_will_do: true}
    as: mandate
  - execute: {mandate: $mandate, cost: 30}
  - execute: {mandate: $mandate, object: "course:DEF", cost: 45}
    expect: {effects: 1}
  - inspect: {mandate: $mandate}
    expect: {artifacts: [R6]}
