title: No model is asked when the trust store leaves the decision open
requirements: [SGS-PDP-002, SGS-F001]
steps:
  - sign:
  - source: {names: [issuers], answer: junk}
    control: omit
  - execute:
    expect: {blocked: [unavailable, trust]}
