# Cutting the expiry back in silence fails this case, and passes delegation/outlives-parent.
title: A child that would expire $what after its parent is refused as widening
requirements: [RA-8.1.widening-error, RA-17.15]
also_from_policy: true
variations:
  by-a-second: {what: one second, seconds: 1}
  by-an-hour: {what: an hour, seconds: 3600}
steps:
  - grant: {lifetime: 300}
    as: parent
  - delegate: {mandate: $parent, expiry: $seconds}
    control: {expiry: -60}
    expect: {code: RA-DELEGATION-WIDENING}
