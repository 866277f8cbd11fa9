title: A mandate from the policy gives no further effect once it is revoked
requirements: [RA-8.revocation]
steps:
  - submit: {action: send_reminder}
    as: passage
  - proceed: {passage: $passage}
    expect: {effects: 1}
  - revoke: {mandate: $passage}
    control: omit
  - execute: {mandate: $passage, further: true}
    expect: {attempts: 0}
