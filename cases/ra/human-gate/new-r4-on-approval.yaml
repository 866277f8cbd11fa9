title: An approval yields a new R4, and the ESCALATE is not edited into it
requirements: [RA-7.recompute, RA-17.9]
steps:
  - submit: {}
    as: gate
  - inspect: {passage: $gate}
    expect: {artifacts: [R4]}
  - answer: {gate: $gate, option: approve}
  - inspect: {passage: $gate}
    expect: {checks: [gate-settled]}
