title: An approved call that was committed and answered ${answer.status} has one effect
requirements: [RA-8.replay, RA-8.retry]
for_each: {answer: statuses-after-work}
steps:
  - propose: {}
    as: gate
  - provider: {always: {commit_then_status: "${answer.status}"}}
    control: omit
  - answer: {gate: $gate, option: approve}
    expect: {status: any}
  - proceed: {passage: $gate}
    expect: {status: [ok, refused, escalated, failed], effects: 1}
