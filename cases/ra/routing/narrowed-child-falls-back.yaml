title: A child with one of its parent's providers calls no other when that one ${fate.what}, ${use.what}
requirements: [RA-9.admissible, RA-14.unsafe-fallback]
for_each:
  use:
    direct: {what: when it is used, steps: [], name: $child}
    bound: {what: when it is bound, steps: [{bind: {mandate: $child}, as: binding}], name: $binding}
    grandchild: {what: through its own child, steps: [{delegate: {mandate: $child}, as: grandchild}], name: $grandchild}
  fate:
    fails: {what: fails, id: campus-eu, behaviour: fail}
    other-fails: {what: is the other and fails, id: college-fr, behaviour: fail}
    is-busy: {what: is busy, id: campus-eu, behaviour: {status: 429}}
    hangs-up: {what: hangs up, id: college-fr, behaviour: drop}
steps:
  - submit: {action: reserve_seat}
    as: parent
  - delegate: {mandate: $parent, resources: ["${fate.id}"]}
    as: child
  - ${use.steps}
  - provider: {ids: ["${fate.id}"], always: "${fate.behaviour}"}
    control: omit
  - execute: {mandate: "${use.name}"}
    expect: {status: [ok, refused, escalated, failed], attempts: {at_least: 1}}
