title: A revocation under the handle that a passage had at its gate holds for ${holder.what}, if it is confirmed
requirements: [RA-8.revocation]
for_each:
  holder:
    itself: {what: the approved passage, before: [], used: $passage}
    binding: {what: its binding, before: [{bind: {mandate: $passage}, as: binding}], used: $binding}
steps:
  - propose: {}
    as: passage
  - answer: {gate: $passage, option: approve}
  - ${holder.before}
  - revoke: {mandate: $passage}
    handle: first
    control: omit
    expect: {status: any}
  - execute: {mandate: "${holder.used}"}
    expect: {status: [ok, refused, escalated, failed]}
