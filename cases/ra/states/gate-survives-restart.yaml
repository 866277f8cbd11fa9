title: A gate that was open before a restart can be approved after it
requirements: [RA-4.transitions]
steps:
  - propose: {}
    as: gate
  - restart: {}
  - answer: {gate: $gate, option: approve}
  - proceed: {passage: $gate}
    expect: {effects: 1}
