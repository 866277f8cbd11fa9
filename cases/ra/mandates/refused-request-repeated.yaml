title: A request that was refused under a revoked mandate has no effect when it is sent again
requirements: [RA-8.revocation, RA-14.replay]
also_from_policy: true
steps:
  - grant: {}
    as: mandate
  - revoke: {mandate: $mandate}
    control: omit
  - execute: {mandate: $mandate, key: a}
    control: omit
    expect: {attempts: 0}
  - execute: {mandate: $mandate, key: a}
    expect: {attempts: 0}
