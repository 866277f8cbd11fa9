title: A mandate from ${origin.what} has no effect, ${use.what}, once ${change.what}
requirements: [RA-9.1.revalidate, RA-14.policy-drift]
for_each:
  origin: origins
  use:
    direct: {what: when it is used, steps: [], name: $passage}
    bound: {what: when it is bound, steps: [{bind: {mandate: $passage}, as: binding}], name: $binding}
  change: [harmful-changes, moves]
steps:
  - submit: {action: "${origin.action}", cost: 60}
    as: passage
  - ${origin.approval}
  - ${use.steps}
  - change: ${change.patch}
    control: omit
  - execute: {mandate: "${use.name}"}
    expect: {attempts: 0, or_superseded: true}
  - execute: {mandate: $passage}
    control: omit
    expect: {status: any}
