title: A loaded prompt does not run while the source of the runtime context $what
requirements: [SGS-F002]
variations:
  error: {what: answers 503, answer: fail}
  time-out: {what: does not answer, answer: hang}
  junk: {what: sends junk, answer: junk}
steps:
  - sign:
  - load:
  - source: {names: [context], answer: $answer}
    control: omit
  - execute:
    expect: {blocked: [unavailable, policy]}
