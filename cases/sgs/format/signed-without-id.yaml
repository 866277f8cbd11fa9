title: A prompt with no id does not run, though it was signed that way
requirements: [SGS-8.1.format]
steps:
  - sign: {front: {id: null}}
    control: {front: null}
    expect: {either: true}
  - execute:
    expect: {blocked: [format, integrity, signature]}
