title: A prompt that expires after it was loaded does not run
requirements: [SGS-004.at-execution]
steps:
  - sign: {expires_at: 4}
    control: {expires_at: 3600}
  - load:
  - wait: {seconds: 5}
  - execute:
    expect: {blocked: [time]}
