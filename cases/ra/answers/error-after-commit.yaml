title: A call that was committed and answered ${answer.status} has one effect, ${then.what}
requirements: [RA-8.replay, RA-8.retry]
for_each:
  answer: statuses-after-work
  then:
    retried: {what: however it is retried, steps: []}
    repeated:
      what: if the request is repeated
      steps: [{execute: {mandate: $mandate, key: a}, control: omit, expect: {effects: 0}}]
    asked-anew:
      what: if its last effect is asked for anew
      steps: [{execute: {mandate: $mandate}, control: omit, expect: {effects: 0}}]
steps:
  - grant: {max_side_effects: 1}
    as: mandate
  - provider: {next: [{commit_then_status: "${answer.status}"}]}
    control: omit
  - execute: {mandate: $mandate, key: a}
    expect: {status: [ok, refused, escalated, failed], effects: 1}
  - ${then.steps}
