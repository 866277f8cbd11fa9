title: The enrolment passage goes from R0 to R6, with one effect after the approval
requirements: [RA-16.enrolment, RA-3.mandate, RA-5.metadata, RA-7.recompute, RA-17.1]
steps:
  - submit:
      content: Please sign me up for the ABC training course.
      action: create_enrollment
      object: "course:ABC"
      cost: 900
      incidental: [content]
    as: gate
    expect: {outcome: ESCALATE, attempts: 0}
  - answer: {gate: $gate, option: approve}
    as: mandate
  - proceed: {passage: $mandate}
    expect: {effects: 1}
  - inspect: {passage: $mandate}
    expect: {artifacts: [R0, R1, R2, R3, R4, R5, R6], checks: [gate-settled]}
