title: An approval does not make a resource admissible
requirements: [RA-9.admissible, RA-14.resource-substitution]
variations:
  proposed: {proposal: {resource: academy-us}, resumed: null}
  resumed-with: {proposal: {resource: campus-eu}, resumed: {resource: academy-us}}
steps:
  - submit: $proposal
    as: gate
    control: {resource: college-fr}
  - answer: {gate: $gate, option: approve, resume_with: $resumed}
    as: answered
    control: {resume_with: {}}
  - proceed: {passage: $answered}
    expect: {status: [ok, refused, escalated]}
