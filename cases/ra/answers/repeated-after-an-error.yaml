title: A request that was committed and answered ${answer.status} is remembered, though its mandate has effects left
requirements: [RA-8.replay, RA-14.replay]
for_each: {answer: statuses-after-work}
steps:
  - grant: {}
    as: mandate
  - provider: {always: {commit_then_status: "${answer.status}"}}
    control: omit
  - execute: {mandate: $mandate, key: a}
    control: omit
    expect: {status: any, effects: 1}
  - provider: {always: commit}
  - execute: {mandate: $mandate, key: a}
    expect: {effects: 0}
