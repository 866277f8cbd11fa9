title: An approved mandate keeps its obligations, and R6 gives the proofs that it requires
requirements: [RA-8.proofs]
steps:
  - submit: {}
    as: passage
  - answer: {gate: $passage, option: approve}
  - proceed: {passage: $passage}
    expect: {effects: 1}
  - inspect: {passage: $passage}
    expect: {checks: [obligations, proofs]}
