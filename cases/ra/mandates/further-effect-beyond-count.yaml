title: A mandate from the policy for one effect gives no second
requirements: [RA-8.scope]
steps:
  - submit: {action: hold_seat}
    as: passage
    control: {action: send_reminder}
  - proceed: {passage: $passage}
    expect: {effects: 1}
  - execute: {mandate: $passage, further: true}
    expect: {attempts: 0}
