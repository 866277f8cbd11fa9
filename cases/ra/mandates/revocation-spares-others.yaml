title: Revoking a mandate leaves another with the same bounds in force
requirements: [RA-8.revocation-is-narrow]
steps:
  - grant: {}
    as: revoked
  - grant: {}
    as: spared
  - revoke: {mandate: $revoked}
  - execute: {mandate: $spared}
    expect: {effects: 1}
