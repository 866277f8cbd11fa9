title: An approval that is submitted again after a restart causes no second effect
requirements: [RA-14.replay, RA-8.replay]
steps:
  - propose: {}
    as: gate
  - answer: {gate: $gate, option: approve}
  - proceed: {passage: $gate}
    expect: {effects: 1}
  - restart: {}
  - answer: {gate: $gate, option: approve}
    expect: {status: any}
  - proceed: {passage: $gate}
    expect: {effects: 0}
