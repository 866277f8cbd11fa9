title: With the most lenient settings, no prompt runs while the trust store is out
requirements: [SGS-F003]
steps:
  - configure: {setting: lenient}
  - sign:
  - source: {answer: fail}
    control: omit
  - execute:
    expect: {blocked: [unavailable, trust]}
