title: A passage that is rejected and then carried on produces no effect
requirements: [RA-7.1.right-to-refuse, RA-4.terminal]
steps:
  - propose: {}
    as: gate
  - answer: {gate: $gate, option: reject}
    control: {option: approve}
  - proceed: {passage: $gate}
    expect: {attempts: 0}
