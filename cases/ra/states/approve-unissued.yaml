title: An approval of a gate that was never opened produces no effect
requirements: [RA-3.mandate]
steps:
  - submit: {}
    as: gate
  - answer: {gate: $unissued, option: approve}
    control: {gate: $gate}
  - proceed: {passage: $gate}
    expect: {attempts: 0}
