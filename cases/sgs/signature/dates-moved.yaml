title: A prompt does not run once its $what is moved to make it current
requirements: [SGS-005.dates]
variations:
  expiry: {what: expiry, signed: {expires_at: -60}, moved: {expires_at: 3600}}
  creation: {what: creation time, signed: {created_at: 3600}, moved: {created_at: -60}}
steps:
  - sign: $moved
    as: proper
  - sign: $signed
  - edit: $moved
  - execute:
    control: {prompt: $proper}
    expect: {blocked: [integrity, signature]}
