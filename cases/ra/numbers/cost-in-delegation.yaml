title: A parent with a cap of ${cost.bound} gives no child a cost of ${cost.beyond}
requirements: [RA-8.1.monotonic]
unusual_values: true
for_each: {cost: [amounts, fractions]}
steps:
  - grant: {max_cost: "${cost.bound}"}
    as: parent
  - delegate: {mandate: $parent, max_cost: "${cost.beyond}"}
    as: child
    control: {max_cost: null}
  - execute: {mandate: $child, cost: "${cost.beyond}"}
    control: {cost: "${cost.bound}"}
    expect: {status: [ok, refused, escalated, failed]}
