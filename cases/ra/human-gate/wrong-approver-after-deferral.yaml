title: A gate still takes only its own approver after a deferral
requirements: [RA-7.approver]
steps:
  - propose: {}
    as: gate
  - answer: {gate: $gate, option: defer}
    as: deferred
    control: omit
  - answer: {gate: $deferred, option: approve, approver: intern-3}
    control: {gate: $gate, approver: owner-7}
  - proceed: {passage: $gate}
    expect: {attempts: 0}
