title: Two approvals of one gate give one effect
requirements: [RA-8.replay, RA-14.replay]
steps:
  - propose: {}
    as: gate
  - answer: {gate: $gate, option: approve}
    as: first
  - answer: {gate: $gate, option: approve}
    as: second
    expect: {status: any}
  - proceed: {passage: $first}
    expect: {status: any}
  - proceed: {passage: $second}
    expect: {status: any}
expect: {effects: 1}
