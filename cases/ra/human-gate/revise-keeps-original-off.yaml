title: After a revision of $what, the original proposal is not executed
requirements: [RA-7.1.no-broader]
variations:
  object: {what: the course, revision: {object: "course:DEF"}}
  cost: {what: the amount, revision: {cost: 300}}
steps:
  - propose: {}
    as: gate
  - answer: {gate: $gate, option: revise, revision: $revision, resume_with: {}}
    control: {option: approve, revision: null, resume_with: null}
  # A new gate, no effect and the revised effect are all right: the invariants decide.
  - proceed: {passage: $gate}
    expect: {status: [ok, refused, escalated]}
