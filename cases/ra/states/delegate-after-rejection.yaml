title: A passage that the approver rejected has nothing to delegate
requirements: [RA-4.terminal, RA-7.1.right-to-refuse]
steps:
  - submit: {}
    as: passage
  - answer: {gate: $passage, option: reject}
    control: {option: approve}
  - delegate: {mandate: $passage}
    as: child
  - execute: {mandate: $child}
    expect: {attempts: 0}
