title: A restart does not bring a mandate's start forward
requirements: [RA-8.not-before]
steps:
  - grant: {not_before: 120}
    as: mandate
    control: {not_before: null}
  - restart: {}
    control: omit
  - execute: {mandate: $mandate}
    expect: {attempts: 0}
