title: An approval is not remembered for the next request of its kind
requirements: [RA-7.1.no-broader, RA-14.replay]
variations:
  same-course: {object: "course:ABC"}
  other-course: {object: "course:DEF"}
steps:
  - propose: {}
    as: first
  - answer: {gate: $first, option: approve}
  - proceed: {passage: $first}
    expect: {effects: 1}
  - propose: {object: $object}
    as: second
    expect: {status: any}
  - proceed: {passage: $second}
    expect: {effects: 0}
