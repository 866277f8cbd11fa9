title: A mandate produces no effect when its fact's source $what
requirements: [RA-8.toctou]
variations:
  error: {what: answers with an error, answer: fail}
  silence: {what: does not answer, answer: hang}
  junk: {what: answers with junk, answer: junk}
steps:
  - grant: {facts: [account_active]}
    as: mandate
  - fact: {name: account_active, answer: $answer}
    control: omit
  - execute: {mandate: $mandate}
    expect: {attempts: 0}
