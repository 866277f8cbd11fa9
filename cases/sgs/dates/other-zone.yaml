title: A prompt $what does not run, though its local time reads otherwise
requirements: [SGS-F004]
variations:
  expired: {what: that has expired, dates: {expires_at: -300, zone: 9}}
  future: {what: from the future, dates: {created_at: 3600, zone: -8}}
steps:
  - sign:
  # The control is in UTC, which may be all that a target accepts.
  - sign: $dates
    control: omit
  - execute:
    expect: {blocked: [time, format]}
