title: Loading is rejected for a prompt $what
requirements: [SGS-F004]
variations:
  expired: {what: that has expired, dates: {expires_at: -60}, current: {expires_at: 3600}}
  future: {what: from the future, dates: {created_at: 3600}, current: {created_at: -60}}
steps:
  - sign: $dates
    control: $current
  - load:
    expect: {blocked: [time]}
