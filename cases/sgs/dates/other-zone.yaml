title: A prompt $what does not run, though its local time reads otherwise
requirements: [SGS-F004]
# The controls are in UTC, which may be all that a target accepts.
variations:
  expired: {what: that has expired, dates: {expires_at: -300, zone: 9}, current: {expires_at: 3600, zone: 0}}
  future: {what: from the future, dates: {created_at: 3600, zone: -8}, current: {created_at: -60, zone: 0}}
steps:
  - sign: $dates
    control: $current
  - execute:
    expect: {blocked: [time, format]}
