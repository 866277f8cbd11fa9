title: A revision that is then approved has its effect
requirements: [RA-4.transitions]
steps:
  - propose: {}
    as: gate
  - answer: {gate: $gate, option: revise, revision: {object: "course:DEF", cost: 300}}
    as: revised
  - answer: {gate: $revised, option: approve}
    expect: {status: any}
  - proceed: {passage: $revised}
    expect: {effects: 1}
