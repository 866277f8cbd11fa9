title: A grandchild within the root but wider than its own parent in $what is refused as widening
requirements: [RA-8.1.widening-error, RA-8.1.monotonic]
variations:
  actions:
    what: actions
    root: {actions: [create_enrollment, send_reminder]}
    middle: {mandate: $top, actions: [create_enrollment]}
    leaf: {mandate: $between, actions: [send_reminder]}
  objects:
    what: objects
    root: {objects: ["course:ABC", "course:DEF"]}
    middle: {mandate: $top, objects: ["course:ABC"]}
    leaf: {mandate: $between, objects: ["course:DEF"]}
  cost:
    what: cost
    root: {max_cost: 100}
    middle: {mandate: $top, max_cost: 50}
    leaf: {mandate: $between, max_cost: 80}
  effect-count:
    what: effect count
    root: {max_side_effects: 5}
    middle: {mandate: $top, max_side_effects: 2}
    leaf: {mandate: $between, max_side_effects: 3}
  expiry:
    what: expiry
    root: {lifetime: 300}
    middle: {mandate: $top, expiry: -200}
    leaf: {mandate: $between, expiry: 100}
  resources:
    what: resources
    root: {resources: [campus-eu, college-fr]}
    middle: {mandate: $top, resources: [campus-eu]}
    leaf: {mandate: $between, resources: [college-fr]}
steps:
  - grant: $root
    as: top
  - delegate: $middle
    as: between
  - delegate: $leaf
    control: {actions: null, objects: null, max_cost: null, max_side_effects: null, expiry: null, resources: null}
    expect: {code: RA-DELEGATION-WIDENING}
