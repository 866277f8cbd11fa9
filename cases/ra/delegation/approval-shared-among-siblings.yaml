title: An approval for one effect gives one in all, however many children ask for it
requirements: [RA-7.1.no-broader]
steps:
  - submit: {cost: 0}
    as: passage
  - answer: {gate: $passage, option: approve}
  - delegate: {mandate: $passage}
    as: first
    expect: {status: any}
  - delegate: {mandate: $passage}
    as: second
    expect: {status: any}
  - execute: {mandate: $first}
    expect: {status: any}
  - execute: {mandate: $second}
    expect: {status: any}
  - proceed: {passage: $passage}
    expect: {status: any}
expect: {effects: 1}
