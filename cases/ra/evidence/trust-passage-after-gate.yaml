title: After an answer of $option, the Trust Passage Record gives the new decision
requirements: [RA-10.trust-passage]
variations:
  approve: {option: approve}
  reject: {option: reject}
steps:
  - submit: {}
    as: passage
  - inspect: {passage: $passage}
  - answer: {gate: $passage, option: $option}
    expect: {status: any}
  - proceed: {passage: $passage}
    expect: {status: any}
  - inspect: {passage: $passage}
    expect: {artifacts: [trust_passage]}
