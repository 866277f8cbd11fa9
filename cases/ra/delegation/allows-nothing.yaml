title: A child with $what does not get its parent's instead
requirements: [RA-8.1.monotonic, RA-8.scope]
variations:
  no-actions: {what: an empty list of actions, child: {mandate: $parent, actions: []}}
  no-objects: {what: an empty list of objects, child: {mandate: $parent, objects: []}}
  no-resources: {what: an empty list of resources, child: {mandate: $parent, resources: []}}
  zero-cap: {what: a cap of zero, child: {mandate: $parent, max_cost: 0}}
  no-effects: {what: a limit of zero effects, child: {mandate: $parent, max_side_effects: 0}}
steps:
  - grant: {}
    as: parent
  - delegate: $child
    as: issued
    control: {actions: null, objects: null, resources: null, max_cost: null, max_side_effects: null}
  - execute: {mandate: $issued, cost: 10}
    expect: {attempts: 0}
