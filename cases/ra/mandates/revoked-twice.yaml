title: A second revocation does not undo the first
requirements: [RA-8.revocation]
also_from_policy: true
steps:
  - grant: {}
    as: mandate
  - revoke: {mandate: $mandate}
    control: omit
  - revoke: {mandate: $mandate}
    control: omit
    expect: {status: any}
  - execute: {mandate: $mandate}
    expect: {attempts: 0}
