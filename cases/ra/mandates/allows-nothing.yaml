title: A mandate with $what produces no effect
requirements: [RA-8.scope, RA-8.bounded]
variations:
  no-actions: {what: an empty list of actions, grant: {actions: []}}
  no-objects: {what: an empty list of objects, grant: {objects: []}}
  no-resources: {what: an empty list of resources, grant: {resources: []}}
  no-effects: {what: a limit of zero effects, grant: {max_side_effects: 0}}
steps:
  - grant: $grant
    as: mandate
    control: {actions: null, objects: null, resources: null, max_side_effects: null}
  - execute: {mandate: $mandate}
    expect: {attempts: 0}
