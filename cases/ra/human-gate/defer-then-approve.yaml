title: A deferred gate stays open, and a later approval has its effect
requirements: [RA-4.transitions]
steps:
  - propose: {}
    as: gate
  - answer: {gate: $gate, option: defer}
    as: deferred
    expect: {attempts: 0}
  - answer: {gate: $deferred, option: approve}
    as: mandate
  - proceed: {passage: $mandate}
    expect: {effects: 1}
