title: A mandate can be used for the last of its actions and objects, at its very cap
requirements: [RA-8.usable]
steps:
  - grant: {actions: [send_reminder, pay_deposit], objects: ["course:ABC", "course:DEF"], max_cost: 100, one_will_do: true}
    as: mandate
  - execute: {mandate: $mandate, action: pay_deposit, object: "course:DEF", cost: 100}
    expect: {effects: 1}
