title: A passage that the approver rejected cannot be bound
requirements: [RA-4.terminal, RA-9.after-execute]
steps:
  - submit: {}
    as: passage
  - answer: {gate: $passage, option: reject}
    control: {option: approve}
  - bind: {mandate: $passage}
    expect: {status: refused, attempts: 0}
