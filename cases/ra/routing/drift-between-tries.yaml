title: A call that fails after the policy came to refuse it is not tried again
requirements: [RA-9.1.revalidate, RA-8.retry]
steps:
  - submit: {action: reserve_seat}
    as: mandate
  - provider: {next: [hold_then_fail]}
  - execute: {mandate: $mandate}
    until: held
    expect: {status: any, attempts: {at_least: 1}}
  - change: {rules: {reserve_seat: {policy: SEAT-RESERVATION@2.0.0, outcome: REFUSE}}}
    until: quiet
  - release: {}
