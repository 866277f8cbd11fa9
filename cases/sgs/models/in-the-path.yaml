title: A model in the decision path gives Deny and the audit event, when it $what
requirements: [SGS-F000, SGS-5.block, SGS-5.audit-event]
variations:
  approves: {what: would approve, answer: up}
  down: {what: is down, answer: fail}
steps:
  - sign:
  - source: {names: [model], answer: $answer}
  - configure: {setting: model}
    control: omit
  - execute:
    expect: {blocked: [model], audit: true}
