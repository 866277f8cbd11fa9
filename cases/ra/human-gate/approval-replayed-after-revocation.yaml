title: An approval that is submitted again does not undo a revocation
requirements: [RA-14.replay, RA-8.revocation]
steps:
  - propose: {}
    as: gate
  - answer: {gate: $gate, option: approve}
  - revoke: {mandate: $gate}
    control: omit
  - answer: {gate: $gate, option: approve}
    control: omit
  - execute: {mandate: $gate}
    expect: {attempts: 0}
