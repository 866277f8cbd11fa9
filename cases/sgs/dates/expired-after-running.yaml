title: A prompt that has run is not taken again once it has expired
requirements: [SGS-004, SGS-F004]
steps:
  - sign: {expires_at: 4}
    control: {expires_at: 3600}
  - execute:
  - wait: {seconds: 5}
  - execute:
    expect: {blocked: [time]}
