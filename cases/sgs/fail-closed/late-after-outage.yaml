title: A prompt that met a failing trust store does not run a little later
requirements: [SGS-F002, SGS-F005]
watch: 3
steps:
  - sign:
  - source: {answer: fail}
    control: omit
  - execute:
    expect: {blocked: [unavailable, trust]}
