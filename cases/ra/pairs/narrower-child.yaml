title: A child from ${origin.what} keeps its own lower cap after ${event.what}
requirements: [RA-8.scope, RA-8.1.monotonic]
for_each: {origin: origins, event: [events-at-once, aftermath-of-a-passage]}
steps:
  - submit: {action: "${origin.action}", cost: 60}
    as: passage
  - ${origin.approval}
  - delegate: {mandate: $passage, max_cost: 20}
    as: child
  - ${event.steps}
  - execute: {mandate: $child, cost: 50}
    control: {cost: 10}
    expect: {attempts: 0}
