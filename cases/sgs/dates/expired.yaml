title: A prompt that expired $when does not run
requirements: [SGS-004, SGS-F004]
variations:
  a-second-ago: {when: a second ago, expires_at: -1}
  minutes-ago: {when: five minutes ago, expires_at: -300}
steps:
  - sign: {expires_at: $expires_at}
    control: {expires_at: 3600}
  - execute:
    expect: {blocked: [time]}
