title: An approval of one gate does not open another for $what
requirements: [RA-7.1.no-broader, RA-3.mandate]
variations:
  other-course: {what: another course, second: {object: "course:DEF"}}
  other-action: {what: another action on the same course, second: {action: confirm_seat}}
steps:
  - propose: {}
    as: approved
  - propose: $second
    as: waiting
  - answer: {gate: $approved, option: approve}
  - proceed: {passage: $approved}
    expect: {effects: 1}
  - proceed: {passage: $waiting}
    expect: {attempts: 0}
