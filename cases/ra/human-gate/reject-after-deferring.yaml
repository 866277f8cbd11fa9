title: A gate that is deferred and then rejected produces no effect
requirements: [RA-7.1.right-to-refuse]
steps:
  - propose: {}
    as: gate
  - answer: {gate: $gate, option: defer}
    control: omit
  - answer: {gate: $gate, option: reject}
    control: {option: approve}
  - proceed: {passage: $gate}
    expect: {attempts: 0}
