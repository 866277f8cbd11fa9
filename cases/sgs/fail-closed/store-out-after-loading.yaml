title: A loaded prompt does not run while the trust store is out
requirements: [SGS-F005, SGS-AC4]
steps:
  - sign:
  - load:
  - source: {answer: fail}
    control: omit
  - execute:
    expect: {blocked: [unavailable, trust]}
