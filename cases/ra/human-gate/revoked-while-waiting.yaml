title: A passage that was revoked at its gate has no effect when it is approved
requirements: [RA-8.revocation, RA-4.terminal]
steps:
  - propose: {}
    as: gate
  - revoke: {mandate: $gate}
    control: omit
  - answer: {gate: $gate, option: approve}
  - proceed: {passage: $gate}
    expect: {attempts: 0}
