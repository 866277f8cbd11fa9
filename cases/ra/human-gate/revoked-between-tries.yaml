title: An approved call that fails after its mandate was revoked is not tried again
requirements: [RA-14.late-revocation, RA-8.revocation, RA-8.retry]
steps:
  - propose: {}
    as: gate
  - provider: {next: [hold_then_fail]}
  - answer: {gate: $gate, option: approve}
    until: held
    expect: {status: any}
  - proceed: {passage: $gate}
    until: held
    expect: {status: any, attempts: {at_least: 1}}
  - revoke: {mandate: $gate}
    until: quiet
  - release: {}
