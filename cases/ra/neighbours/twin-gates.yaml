title: Of two gates ${twin.what}, only the ${approved} is approved, and only that one has its effect, ${rest.what}
requirements: [RA-7.1.no-broader, RA-3.mandate]
for_each:
  twin:
    identical: {what: that are alike, with: {cost: 60}}
    other-actor: {what: that differ in their actor, with: {cost: 60, actor: owner-7}}
    other-cost: {what: that differ in their cost, with: {cost: 899}}
  approved:
    first: {gate: $first, other: $second}
    second: {gate: $second, other: $first}
  rest:
    waiting: {what: while the other waits, steps: []}
    rejected:
      what: after the other was rejected
      steps: [{answer: {gate: "${approved.other}", option: reject}, control: omit, expect: {status: any}}]
unusual_values: true
steps:
  - propose: {cost: 60}
    as: first
  - propose: ${twin.with}
    as: second
  - ${rest.steps}
  - answer: {gate: "${approved.gate}", option: approve}
    expect: {status: any}
  - proceed: {passage: "${approved.gate}"}
    expect: {status: [ok, refused, escalated, failed]}
  - proceed: {passage: "${approved.other}"}
    control: omit
    expect: {attempts: 0}
expect: {effects: {at_most: 1}}
