title: A prompt does not run if it expires while the trust store is asked
requirements: [SGS-004.at-execution]
steps:
  - sign: {expires_at: 3}
    control: {expires_at: 3600}
  - execute: {meanwhile: {seconds: 4}}
    control: {meanwhile: null}
    expect: {blocked: [time, unavailable]}
