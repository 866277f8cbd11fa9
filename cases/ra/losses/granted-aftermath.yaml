title: A granted mandate that ${loss.what} has no effect after ${first.what} and then ${second.what}
requirements: ["${loss.requirement}"]
for_each:
  loss:
    revoked: {what: was revoked, requirement: RA-8.revocation, step: {revoke: {mandate: $passage}, control: omit}}
    spent: {what: has had its one effect, requirement: RA-8.scope, step: {execute: {mandate: $passage}, control: omit, expect: {effects: 1}}}
  first: aftermath-of-any-mandate
  second: aftermath-of-any-mandate
steps:
  - grant: {max_side_effects: 1}
    as: passage
  - ${loss.step}
  - ${first.steps}
  - ${second.steps}
  - execute: {mandate: $passage}
    expect: {attempts: 0}
