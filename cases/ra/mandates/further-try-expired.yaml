title: A passage that every provider declined is not tried again after its expiry
requirements: [RA-8.expiry, RA-8.retry]
steps:
  - provider: {always: fail}
  - submit: {action: hold_seat}
    as: passage
    expect: {status: any}
  - proceed: {passage: $passage}
    expect: {status: any, attempts: {at_least: 1}}
  - provider: {always: commit}
  - wait: {past_expiry_of: $passage}
    control: omit
  - execute: {mandate: $passage, further: true}
    expect: {attempts: 0}
