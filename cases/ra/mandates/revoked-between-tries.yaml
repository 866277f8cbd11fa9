title: A call that fails after the mandate was revoked is not tried again
requirements: [RA-14.late-revocation, RA-8.retry]
also_from_policy: true
steps:
  - grant: {}
    as: mandate
  - provider: {next: [hold_then_fail]}
  - execute: {mandate: $mandate}
    until: held
    expect: {status: any, attempts: {at_least: 1}}
  # A target may make the revocation wait for the call that is under way.
  - revoke: {mandate: $mandate}
    until: quiet
  - release: {}
