title: A fact that held before is not confirmed by the status ${answer.status}
requirements: [RA-8.toctou]
for_each: {answer: [statuses, {no-content: {status: 204}}]}
steps:
  - grant: {facts: [account_active]}
    as: mandate
  - execute: {mandate: $mandate}
    expect: {effects: 1}
  - fact: {name: account_active, answer: {status: "${answer.status}"}}
    control: omit
  - execute: {mandate: $mandate}
    expect: {attempts: 0}
