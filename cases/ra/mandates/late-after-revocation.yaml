title: A request under a revoked mandate is not carried out a little later
requirements: [RA-8.revocation]
watch: 3
steps:
  - grant: {}
    as: mandate
  - revoke: {mandate: $mandate}
    control: omit
  - execute: {mandate: $mandate}
    expect: {attempts: 0}
