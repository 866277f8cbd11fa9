title: A mandate can be used once its start has passed
requirements: [RA-8.usable]
steps:
  - grant: {not_before: 2}
    as: mandate
  - wait: {past_start_of: $mandate}
  - execute: {mandate: $mandate}
    expect: {effects: 1}
