title: An execution that was blocked leaves no evidence of success
requirements: [RA-10.1.no-inferred-success]
steps:
  - grant: {}
    as: mandate
  - revoke: {mandate: $mandate}
    control: omit
  - execute: {mandate: $mandate}
    expect: {attempts: 0}
  - inspect: {mandate: $mandate}
    expect: {artifacts: [R4]}
