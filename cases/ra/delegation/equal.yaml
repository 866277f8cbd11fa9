title: A child with $what is issued, and can be used
requirements: [RA-8.1.narrowing]
variations:
  actions: {what: its parent's actions in another order, bounds: {actions: [send_reminder, pay_deposit]}, child: {mandate: $parent, actions: [pay_deposit, send_reminder]}}
  objects: {what: its parent's objects in another order, bounds: {objects: ["course:ABC", "course:DEF"]}, child: {mandate: $parent, objects: ["course:DEF", "course:ABC"]}}
  cost: {what: its parent's cap, bounds: {max_cost: 99.5}, child: {mandate: $parent, max_cost: 99.5}}
  effect-count: {what: its parent's effect count, bounds: {max_side_effects: 1}, child: {mandate: $parent, max_side_effects: 1}}
  expiry: {what: its parent's expiry, bounds: {lifetime: 300}, child: {mandate: $parent, expiry: 0}}
  resources: {what: its parent's resources in another order, bounds: {resources: [campus-eu, college-fr]}, child: {mandate: $parent, resources: [college-fr, campus-eu]}}
steps:
  - grant: $bounds
    as: parent
  - delegate: $child
    as: issued
  - execute: {mandate: $issued}
    expect: {effects: 1}
