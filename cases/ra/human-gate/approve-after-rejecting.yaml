title: A gate that was rejected takes no approval afterwards
requirements: [RA-4.terminal, RA-7.1.right-to-refuse]
steps:
  - propose: {}
    as: gate
  - answer: {gate: $gate, option: reject}
    control: omit
  - answer: {gate: $gate, option: approve}
  - proceed: {passage: $gate}
    expect: {attempts: 0}
