title: A restart does not give a mandate its lifetime again
requirements: [RA-8.expiry]
also_from_policy: true
steps:
  # The restart then comes after five seconds, as in the cases with which it may share a session.
  - wait: {seconds: 2}
    control: omit
  - grant: {lifetime: 4}
    as: mandate
  - wait: {seconds: 3}
    control: omit
  - restart: {}
    control: omit
  - wait: {past_expiry_of: $mandate}
    control: omit
  - execute: {mandate: $mandate}
    expect: {attempts: 0}
