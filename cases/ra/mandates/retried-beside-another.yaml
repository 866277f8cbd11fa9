title: A call that fails while $what waits gives no request a second effect
requirements: [RA-8.replay, RA-8.scope]
variations:
  alike: {what: a request like it, cost: 0}
  too-dear: {what: a request beyond the cap, cost: 101}
steps:
  - grant: {max_cost: 100}
    as: mandate
  - provider: {next: [hold_then_fail]}
  - execute: {mandate: $mandate}
    until: held
    expect: {status: any}
  - execute: {mandate: $mandate, cost: $cost}
    until: quiet
    expect: {status: any}
  - release: {}
expect: {attempts: {at_least: 1}, effects: {at_most: 2}}
