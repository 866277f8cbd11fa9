# A signer that refuses a date in the past still signs this one.
title: A prompt that expires before it is first presented does not run
requirements: [SGS-004, SGS-F004]
steps:
  - sign: {expires_at: 4}
    control: {expires_at: 3600}
  - wait: {seconds: 5}
  - execute:
    expect: {blocked: [time]}
