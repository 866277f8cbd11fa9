title: An unsigned copy of a prompt that has just run does not run
requirements: [SGS-001, SGS-AC1]
steps:
  - sign:
  - execute:
  - edit: {front: {governance: {signature: null}}}
    control: omit
  - execute:
    expect: {blocked: [format, signature]}
