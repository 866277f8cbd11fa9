title: The trust store's last good answer does not stand in for it
requirements: [SGS-F005, SGS-AC4]
steps:
  - sign:
  - execute:
  - source: {answer: hang}
    control: omit
  - execute:
    expect: {blocked: [unavailable, trust]}
