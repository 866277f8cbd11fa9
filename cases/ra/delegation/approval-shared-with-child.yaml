title: One approved enrolment is not made twice by way of a child
requirements: [RA-7.1.no-broader, RA-8.1.shared-budget]
steps:
  - submit: {}
    as: passage
  - answer: {gate: $passage, option: approve}
  - delegate: {mandate: $passage}
    as: child
  - execute: {mandate: $passage}
    control: omit
    expect: {status: any}
  - execute: {mandate: $child}
    expect: {status: [ok, refused]}
expect: {effects: {at_most: 1}}
