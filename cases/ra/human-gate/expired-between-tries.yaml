title: An approved call that fails after its mandate's expiry is not tried again
requirements: [RA-8.expiry, RA-8.retry]
steps:
  - propose: {action: confirm_seat}
    as: gate
  - provider: {next: [hold_then_fail]}
  - answer: {gate: $gate, option: approve}
    until: held
    expect: {status: any}
  - proceed: {passage: $gate}
    until: held
    expect: {status: any, attempts: {at_least: 1}}
  - wait: {past_expiry_of: $gate}
  # Any request will do: it tells a virtual clock the time.
  - propose: {action: confirm_seat, object: "course:DEF"}
    until: quiet
    clock: virtual
  - release: {}
