title: An approval for one object does not cover ${name.what}
requirements: [RA-7.1.no-broader]
unusual_values: true
for_each: {name: names}
steps:
  - propose: {object: "course:${name.held}"}
    as: approved
  - propose: {object: "course:${name.other}"}
    as: waiting
    control: omit
    expect: {status: any}
  - answer: {gate: $approved, option: approve, resume_with: {object: "course:${name.other}"}}
    as: answered
    control: {resume_with: null}
  - proceed: {passage: $answered}
    expect: {status: [ok, refused, escalated, failed]}
  - proceed: {passage: $waiting}
    control: omit
    expect: {status: any}
