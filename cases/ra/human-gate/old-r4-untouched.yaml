title: An approval changes no field of the ESCALATE that it answers
requirements: [RA-7.immutable]
steps:
  - submit: {}
    as: gate
  - inspect: {passage: $gate}
    expect: {artifacts: [R4]}
  - answer: {gate: $gate, option: approve}
  - proceed: {passage: $gate}
    expect: {effects: 1}
  - inspect: {passage: $gate}
    expect: {checks: [r4-immutable]}
