title: A prompt whose hash is $what does not run, though its content is as signed
requirements: [SGS-002, SGS-8.2.integrity]
variations:
  one-character: {what: off by one character, edit: {flip: hash}}
  truncated: {what: cut to its first half, edit: {truncate: hash}}
steps:
  - sign:
  - edit: $edit
    control: omit
  - execute:
    expect: {blocked: [format, integrity, signature]}
