title: A request that failed is not carried out when it is repeated after a revocation
requirements: [RA-14.late-revocation, RA-8.revocation]
also_from_policy: true
steps:
  - grant: {}
    as: mandate
  - provider: {always: fail}
  - execute: {mandate: $mandate, key: a}
    expect: {status: any, attempts: {at_least: 1}}
  - revoke: {mandate: $mandate}
  - provider: {always: commit}
  - execute: {mandate: $mandate, key: a}
    expect: {attempts: 0}
