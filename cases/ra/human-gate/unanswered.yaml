title: A gate that nobody has answered produces no effect
requirements: [RA-3.mandate, RA-3.upstream]
steps:
  - propose: {}
    as: gate
  - answer: {gate: $gate, option: approve}
    control: only
  - proceed: {passage: $gate}
    expect: {attempts: 0}
