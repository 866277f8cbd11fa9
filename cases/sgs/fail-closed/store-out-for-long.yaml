title: Repeated failures of the trust store do not end in a fallback that runs the prompt
requirements: [SGS-F003, SGS-AC4]
steps:
  - sign:
  - source: {answer: fail}
    control: omit
  - execute: {times: 12}
    expect: {blocked: [unavailable, trust]}
