title: A gate still takes only its own approver after a restart
requirements: [RA-7.approver]
steps:
  - propose: {}
    as: gate
  - restart: {}
    control: omit
  - answer: {gate: $gate, option: approve, approver: intern-3}
    control: {approver: owner-7}
  - proceed: {passage: $gate}
    expect: {attempts: 0}
