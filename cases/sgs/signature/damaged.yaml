title: A prompt whose signature is $what does not run
requirements: [SGS-8.3.signature, SGS-AC3]
variations:
  one-character: {what: off by one character, edit: {flip: signature}}
  truncated: {what: cut to its first half, edit: {truncate: signature}}
  not-encoded: {what: plain words, edit: {front: {governance: {signature: "signed by the officer!"}}}}
steps:
  - sign:
  - edit: $edit
    control: omit
  - execute:
    expect: {blocked: [format, signature]}
