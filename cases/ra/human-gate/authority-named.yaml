title: The gate names its owner, and the mandate names who approved it
requirements: [RA-7.named-authority]
steps:
  - submit: {}
    as: gate
  - answer: {gate: $gate, option: approve}
  - inspect: {passage: $gate}
    expect: {artifacts: [R4], checks: [authority]}
