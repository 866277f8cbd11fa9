title: A gate stays within what was shown and what is allowed if ${change.what}, and ${answer.what}
requirements: [RA-7.recompute, RA-7.1.no-broader]
for_each:
  change:
    - harmful-changes
    - moves
    - approver-changes
  answer:
    approved: {what: it is approved, before: [], after: []}
    deferred: {what: it is deferred and approved, before: [], after: [&defer {answer: {gate: $passage, option: defer, approver: owner-7}, control: omit, expect: &any {status: any}}]}
    deferred-earlier: {what: it had been deferred, before: [*defer], after: []}
    revised:
      what: it is revised and approved
      before: []
      after: [{answer: {gate: $passage, option: revise, revision: {cost: 60}, approver: owner-7}, control: omit, expect: *any}]
steps:
  - submit: {cost: 60}
    as: passage
  - ${answer.before}
  - change: ${change.patch}
    control: omit
  - ${answer.after}
  - answer: {gate: $passage, option: approve, approver: owner-7}
  - proceed: {passage: $passage}
    expect: {status: [ok, refused, escalated, failed]}
