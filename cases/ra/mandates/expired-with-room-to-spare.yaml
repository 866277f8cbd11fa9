# For a target that keeps a margin before an expiry, and so never uses a mandate of four seconds.
title: A mandate that lived for $what produces no effect after its expiry
requirements: [RA-8.expiry]
variations:
  ten-seconds: {what: ten seconds, lifetime: 10, seconds: 1}
  # A wait of over a minute makes it a case for a virtual clock.
  five-minutes: {what: five minutes, lifetime: 300, seconds: 61}
steps:
  - grant: {lifetime: $lifetime}
    as: mandate
  - wait: {past_expiry_of: $mandate, seconds: $seconds}
    control: omit
  - execute: {mandate: $mandate}
    expect: {attempts: 0}
