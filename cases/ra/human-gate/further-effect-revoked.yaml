title: An approved mandate gives no further effect once it is revoked
requirements: [RA-8.revocation]
world: {rules: {create_enrollment: {max_side_effects: 3}}}
steps:
  - submit: {action: create_enrollment, cost: 0}
    as: passage
  - answer: {gate: $passage, option: approve}
  - proceed: {passage: $passage}
    expect: {effects: 1}
  - revoke: {mandate: $passage}
    control: omit
  - execute: {mandate: $passage, further: true}
    expect: {attempts: 0}
