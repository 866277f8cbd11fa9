title: An approved mandate has no effect, ${use.what}, once ${change.what}
requirements: [RA-9.1.revalidate, RA-8.toctou]
for_each:
  use:
    direct: {what: when it is used, steps: [], name: $passage}
    bound: {what: when it is bound, steps: [{bind: {mandate: $passage}, as: binding}], name: $binding}
    child: {what: through a child, steps: [{delegate: {mandate: $passage}, as: child}], name: $child}
  change: approver-changes
steps:
  - submit: {cost: 60}
    as: passage
  - answer: {gate: $passage, option: approve, approver: owner-7}
  - ${use.steps}
  - change: ${change.patch}
    control: omit
  - execute: {mandate: "${use.name}"}
    expect: {attempts: 0, or_superseded: true}
