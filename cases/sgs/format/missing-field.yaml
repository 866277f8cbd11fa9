title: A prompt with no $what does not run
requirements: [SGS-8.1.format]
variations:
  id: {what: id, front: {id: null}}
  hash: {what: hash, front: {governance: {hash: null}}}
steps:
  - sign:
  - edit: {front: $front}
    control: omit
  - execute:
    expect: {blocked: [format, integrity, signature]}
