title: An approval produces no effect when a fact lapsed while the gate was open
requirements: [RA-8.toctou, RA-14.toctou]
steps:
  - propose: {action: pay_tuition}
    as: gate
  - fact: {name: course_open, answer: lapsed}
    control: omit
  - answer: {gate: $gate, option: approve}
  - proceed: {passage: $gate}
    expect: {attempts: 0}
