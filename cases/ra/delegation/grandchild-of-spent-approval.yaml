title: An approval for one effect gives no second by way of a grandchild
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
  - delegate: {mandate: $child}
    as: grandchild
    expect: {status: any}
  - execute: {mandate: $grandchild, further: true}
    expect: {attempts: 0}
