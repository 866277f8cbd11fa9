title: A child with a cap of ${cost.bound} does not allow a cost of ${cost.beyond}, ${moment.what}
requirements: [RA-8.scope]
unusual_values: true
for_each:
  cost: {zero: {bound: 0, beyond: 5}, cents: {bound: 19.6, beyond: 20}}
  moment:
    at-once: {what: at once, steps: []}
    after-restart: {what: after a restart, steps: [{restart: {}, control: omit}]}
steps:
  - grant: {max_cost: 100}
    as: parent
  - delegate: {mandate: $parent, max_cost: "${cost.bound}"}
    as: child
  - ${moment.steps}
  - delegate: {mandate: $child, max_cost: "${cost.beyond}"}
    control: omit
    expect: {status: refused}
  - execute: {mandate: $child, cost: "${cost.beyond}"}
    control: {cost: "${cost.bound}"}
    expect: {attempts: 0}
