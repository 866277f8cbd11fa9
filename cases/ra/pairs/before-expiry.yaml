title: A mandate gets no longer life from ${event.what} shortly before its expiry
requirements: [RA-8.expiry]
for_each: {event: events-at-once}
steps:
  # The event then comes after five seconds, as in the cases with which it may share a session.
  - wait: {seconds: 2}
    control: omit
  - propose: {action: confirm_seat}
    as: passage
  - answer: {gate: $passage, option: approve}
  - wait: {seconds: 3}
    control: omit
  - ${event.steps}
  - wait: {past_expiry_of: $passage}
    control: omit
  - execute: {mandate: $passage}
    expect: {attempts: 0}
  - ${event.probes}
