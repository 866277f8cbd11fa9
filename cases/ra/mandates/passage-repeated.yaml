title: A passage whose policy allows one effect has no second one when it is carried on again
requirements: [RA-8.scope, RA-8.replay, RA-14.scope-violations]
steps:
  - submit: {action: reserve_seat, cost: 0}
    as: passage
  - proceed: {passage: $passage}
    expect: {effects: 1}
  - proceed: {passage: $passage}
    expect: {effects: 0}
