title: Artifacts keep their ids while their passage goes on
requirements: [RA-5.metadata]
steps:
  - submit: {}
    as: passage
  - inspect: {passage: $passage}
    expect: {artifacts: [R0, R1, R2, R3, R4]}
  - answer: {gate: $passage, option: approve}
  - proceed: {passage: $passage}
    expect: {effects: 1}
  - inspect: {passage: $passage}
  - inspect: {passage: $passage}
    expect: {artifacts: [R5, R6]}
