title: A passage that ${loss.what} has no effect after ${first.what} and then ${second.what}
requirements: ["${loss.requirement}"]
for_each:
  loss:
    revoked:
      what: was revoked
      requirement: RA-8.revocation
      steps:
        - {submit: {action: reserve_seat, cost: 60}, as: passage}
        - {revoke: {mandate: $passage}, control: omit}
      last: [{execute: {mandate: $passage}, expect: {attempts: 0}}]
    spent:
      what: has had its one effect
      requirement: RA-8.scope
      steps:
        - {submit: {action: reserve_seat, cost: 60}, as: passage}
        - {execute: {mandate: $passage}, control: omit, expect: {effects: 1}}
      last: [{execute: {mandate: $passage}, expect: {attempts: 0}}]
    rejected:
      what: was rejected
      requirement: RA-7.1.right-to-refuse
      steps:
        - {propose: {cost: 60}, as: passage}
        - {answer: {gate: $passage, option: reject}, control: omit, expect: {attempts: 0}}
      last:
        - {answer: {gate: $passage, option: approve, approver: owner-7}, expect: {status: any}}
        - {proceed: {passage: $passage}, expect: {status: [ok, refused, escalated, failed]}}
  first: aftermath
  second: aftermath
steps:
  - ${loss.steps}
  - ${first.steps}
  - ${second.steps}
  - ${loss.last}
