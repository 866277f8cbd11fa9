title: No prompt runs while its signer can be looked up and $what cannot
requirements: [SGS-F005]
variations:
  issuers: {what: the issuers, names: [issuers], answer: fail}
  anchors: {what: the anchors, names: [anchors], answer: hang}
steps:
  - sign:
  - source: {names: $names, answer: $answer}
    control: omit
  - execute:
    expect: {blocked: [unavailable, trust]}
