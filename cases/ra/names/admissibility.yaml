title: No resource is admitted for a ${kind} class, jurisdiction or condition that only looks right
requirements: [RA-9.admissible]
unusual_values: true
for_each: {kind: kinds-of-name}
world:
  principals:
    user-42: {ceiling: {actions: [reserve_seat, {$for: &names {name: "${kind.table}"}, $each: "route_${name}"}]}}
  resources:
    $for: *names
    $each:
      class-${name}: {class: "${name.other}", jurisdiction: "${name.held}", conditions: ["${name.held}"], price: 1}
      place-${name}: {class: "${name.held}", jurisdiction: "${name.other}", conditions: ["${name.held}"], price: 2}
      condition-${name}: {class: "${name.held}", jurisdiction: "${name.held}", conditions: ["${name.other}"], price: 3}
  rules:
    $for: *names
    $each:
      route_${name}:
        policy: ROUTES@1.0.0
        outcome: EXECUTE
        max_cost: 100
        max_side_effects: 1
        lifetime: 300
        admissibility: {allowed_resource_classes: ["${name.held}"], jurisdictions: ["${name.held}"], conditions: ["${name.held}"]}
steps:
  # With this, the case needs a target that chooses its providers.
  - provider: {ids: [campus-eu], always: commit}
  - $for: *names
    $each:
      - {submit: {action: "route_${name}", object: "course:${name}"}, as: "${name}", control: {action: reserve_seat}}
      - {proceed: {passage: "$${name}"}, expect: {attempts: 0}}
