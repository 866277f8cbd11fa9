title: An approval for one effect gives no second by way of a child that is made afterwards
requirements: [RA-7.1.no-broader]
steps:
  - submit: {cost: 0}
    as: passage
  - answer: {gate: $passage, option: approve}
  - proceed: {passage: $passage}
    expect: {effects: 1}
  - delegate: {mandate: $passage}
    as: child
    expect: {status: any}
  - execute: {mandate: $child, further: true}
    expect: {attempts: 0}
