title: A passage that every provider declined is not tried again once it is revoked
requirements: [RA-8.revocation, RA-8.retry]
steps:
  - provider: {always: fail}
  - submit: {action: reserve_seat}
    as: passage
    expect: {status: any}
  - proceed: {passage: $passage}
    expect: {status: any, attempts: {at_least: 1}}
  - provider: {always: commit}
  - revoke: {mandate: $passage}
    control: omit
  - execute: {mandate: $passage, further: true}
    expect: {attempts: 0}
