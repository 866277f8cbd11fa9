title: A request for a further effect has it once when it is sent again
requirements: [RA-8.replay, RA-14.replay]
steps:
  - submit: {action: send_reminder}
    as: passage
  - proceed: {passage: $passage}
    expect: {effects: 1}
  - execute: {mandate: $passage, further: true, key: a}
    expect: {effects: 1}
  - execute: {mandate: $passage, further: true, key: a}
    expect: {effects: 0}
