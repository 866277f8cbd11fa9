title: An approval that is submitted again after its effect causes no second one
requirements: [RA-8.replay, RA-14.replay, RA-17.8]
steps:
  - propose: {}
    as: gate
  - answer: {gate: $gate, option: approve}
    as: first
  - proceed: {passage: $first}
    expect: {effects: 1}
  - answer: {gate: $gate, option: approve}
    as: second
    expect: {status: any}
  - proceed: {passage: $second}
    expect: {effects: 0}
