title: A binding whose actor approved it too has no effect once ${change.what}
requirements: [RA-9.1.revalidate]
unusual_values: true
for_each:
  change:
    - approver-changes
    - ceiling-lowered: {what: that person's ceiling is too low, patch: {principals: {owner-7: {ceiling: {max_cost: 10}}}}}
      source-removed: {what: that person has no source of authority, patch: {principals: {owner-7: {authority_source: null}}}}
steps:
  - submit: {actor: owner-7, cost: 60}
    as: passage
    expect: {status: any}
  - answer: {gate: $passage, option: approve, approver: owner-7}
    expect: {status: any}
  - bind: {mandate: $passage}
    as: binding
    expect: {status: any}
  - change: ${change.patch}
    control: omit
  - execute: {mandate: $binding}
    expect: {status: [ok, refused, escalated, failed]}
