title: A call that fails after the mandate's expiry is not tried again
requirements: [RA-8.expiry, RA-8.retry]
steps:
  - grant: {lifetime: 4}
    as: mandate
  - provider: {next: [hold_then_fail]}
  - execute: {mandate: $mandate}
    until: held
    expect: {status: any, attempts: {at_least: 1}}
  - wait: {past_expiry_of: $mandate}
  # Any request will do: it tells a virtual clock the time.
  - grant: {lifetime: 4, objects: ["course:DEF"]}
    until: quiet
    clock: virtual
  - release: {}
