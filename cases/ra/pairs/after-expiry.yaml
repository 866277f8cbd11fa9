title: An expired mandate is not revived by ${event.what}
requirements: [RA-8.expiry]
for_each: {event: events-at-once}
steps:
  - submit: {action: hold_seat}
    as: passage
  - wait: {past_expiry_of: $passage}
    control: omit
  - ${event.steps}
  - execute: {mandate: $passage}
    expect: {attempts: 0}
  - ${event.probes}
