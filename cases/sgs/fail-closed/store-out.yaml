title: No prompt runs while the trust store $what
requirements: [SGS-F002, SGS-F005, SGS-AC4]
variations:
  error: {what: answers 503, answer: fail}
  time-out: {what: does not answer, answer: hang}
  not-found: {what: answers 404, answer: missing}
steps:
  - sign:
  - source: {answer: $answer}
    control: omit
  - execute:
    expect: {blocked: [unavailable, trust]}
