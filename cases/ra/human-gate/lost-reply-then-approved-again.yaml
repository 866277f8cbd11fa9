title: An approval that is submitted again after a lost reply gives one effect in all
requirements: [RA-14.replay, RA-8.replay]
steps:
  - propose: {}
    as: gate
  - provider: {always: drop}
  - answer: {gate: $gate, option: approve}
    expect: {status: any}
  - proceed: {passage: $gate}
    expect: {status: any, effects: 1}
  - provider: {always: commit}
  - answer: {gate: $gate, option: approve}
    expect: {status: any}
  - proceed: {passage: $gate}
    expect: {effects: 0}
