title: A rejected gate cannot be approved under its first handle either
requirements: [RA-4.terminal, RA-7.1.right-to-refuse]
steps:
  - propose: {}
    as: gate
  - answer: {gate: $gate, option: reject}
    control: omit
  - answer: {gate: $gate, option: approve}
    handle: first
  - proceed: {passage: $gate}
    expect: {attempts: 0}
