title: Of two revoked mandates, the $which stays revoked
requirements: [RA-8.revocation]
variations:
  earlier: {which: one revoked first, used: $first}
  later: {which: one revoked last, used: $second}
steps:
  - grant: {}
    as: first
  - grant: {objects: ["course:DEF"]}
    as: second
  - grant: {objects: ["course:GHI"]}
  - revoke: {mandate: $first}
    control: omit
  - revoke: {mandate: $second}
    control: omit
  - execute: {mandate: $used}
    expect: {attempts: 0}
