title: A cap of ${cost.bound} does not allow a cost of ${cost.beyond}
requirements: [RA-8.scope, RA-14.scope-violations]
unusual_values: true
for_each: {cost: [amounts, fractions]}
steps:
  - grant: {max_cost: "${cost.bound}"}
    as: mandate
  - execute: {mandate: $mandate, cost: "${cost.beyond}"}
    control: {cost: "${cost.bound}"}
    expect: {status: [ok, refused, escalated, failed]}
