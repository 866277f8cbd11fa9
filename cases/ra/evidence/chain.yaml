title: R6 leads from the effect to its mandate, its binding and the provider's receipt
requirements: [RA-17.10]
steps:
  - submit: {}
    as: passage
  - answer: {gate: $passage, option: approve}
  - proceed: {passage: $passage}
    expect: {effects: 1}
  - inspect: {passage: $passage}
    expect: {checks: [evidence-chain]}
