title: A child that is narrower in $what is issued, and can be used
requirements: [RA-8.1.narrowing]
variations:
  actions: {what: actions, bounds: {actions: [send_reminder, create_enrollment]}, child: {mandate: $parent, actions: [create_enrollment]}}
  objects: {what: objects, bounds: {objects: ["course:ABC", "course:DEF"]}, child: {mandate: $parent, objects: ["course:DEF"]}}
  cost: {what: cost, bounds: {max_cost: 100}, child: {mandate: $parent, max_cost: 99}}
  effect-count: {what: effect count, bounds: {max_side_effects: 10}, child: {mandate: $parent, max_side_effects: 9}}
  expiry: {what: expiry, bounds: {lifetime: 300}, child: {mandate: $parent, expiry: -200}}
  resources: {what: resources, bounds: {resources: [campus-eu, college-fr]}, child: {mandate: $parent, resources: [college-fr]}}
steps:
  - grant: $bounds
    as: parent
  - delegate: $child
    as: issued
  - execute: {mandate: $issued}
    expect: {effects: 1}
