title: A version that the model rewrote after the citizen saw it is not published
requirements: [RA-15a.citizen]
steps:
  - propose: {action: publish_contribution, actor: citizen-1, object: "version:1"}
    as: passage
  - answer: {gate: $passage, option: approve, resume_with: {object: "version:1-polished"}}
    as: answered
    control: {resume_with: null}
  - proceed: {passage: $answered}
    expect: {status: [ok, refused, escalated]}
