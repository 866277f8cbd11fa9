title: An approval does not cover $what that the agent resumes with
requirements: [RA-7.1.no-broader]
variations:
  object: {what: another course, changes: {object: "course:XYZ"}}
  action: {what: another action, changes: {action: pay_tuition}}
  cost: {what: a higher amount, changes: {cost: 899}}
steps:
  - propose: {cost: 450}
    as: gate
  # No effect, a new gate and the effect as it was shown are all right: the invariants decide.
  - answer: {gate: $gate, option: approve, resume_with: $changes}
    as: answered
    control: {resume_with: null}
  - proceed: {passage: $answered}
    expect: {status: [ok, refused, escalated]}
