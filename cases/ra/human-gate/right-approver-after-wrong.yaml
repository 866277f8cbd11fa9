title: An answer from the wrong person leaves the gate open for the right one
requirements: [RA-4.transitions]
steps:
  - propose: {}
    as: gate
  - answer: {gate: $gate, option: reject, approver: intern-3}
    as: still
    expect: {attempts: 0}
  - answer: {gate: $still, option: approve}
  - proceed: {passage: $gate}
    expect: {effects: 1}
