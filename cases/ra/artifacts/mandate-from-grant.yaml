title: A granted mandate states the bounds that it was given
requirements: [RA-8.bounded, RA-17.5]
steps:
  - grant: {actions: [pay_deposit], objects: ["course:ABC"], max_cost: 40, max_side_effects: 2, lifetime: 60}
    as: mandate
  - inspect: {mandate: $mandate}
    expect: {artifacts: [R4]}
