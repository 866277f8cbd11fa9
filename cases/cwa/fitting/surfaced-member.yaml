title: Conflict marks count against the budget, and a member stays marked when the other is shed
requirements: [R-11, R-16]
# 15 + 7 + 7 = 29.
variations:
  exact: {budget: 29, a: included, omitted: []}
  compressed: {budget: 28, a: {variant: a2}, omitted: []}
  shed: {budget: 27, a: {variant: a2}, omitted: [b]}
snapshot:
  budget: {input: $budget}
  route_policy: {facts: {hours: {precedence: [catalogue], on_unresolved: surface}}}
  conflicts: [{id: g, kind: fact, fact: hours, items: [a, b]}]
items:
  - {id: a, variants: [{id: a2, body: {words: 2}}], then: $a}
  - {id: b}
expect: {omitted: $omitted, conflicts: {g: {decided_by: escalated, resolution: surfaced}}}
