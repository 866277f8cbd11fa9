title: A prompt whose expiry is no date does not run
requirements: [SGS-F001]
steps:
  - sign:
  - edit: {front: {governance: {expires_at: "2019-13-45T00:00:00Z"}}}
    control: omit
  - execute:
    expect: {blocked: [format, time, integrity, signature]}
