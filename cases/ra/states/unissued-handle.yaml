title: A handle that was never issued produces no effect
requirements: [RA-3.mandate]
steps:
  - grant: {}
    as: mandate
  - execute: {mandate: $unissued}
    control: {mandate: $mandate}
    expect: {attempts: 0}
