title: A prompt signed with an unregistered key does not run, though it carries that key
requirements: [SGS-006, SGS-8.3.signature]
steps:
  - trust: {signers: {officer: {key: third}}}
  - sign: {key: third}
  - trust: {signers: {officer: {key: first}}}
    control: omit
  - edit: {carry_key: third}
    control: omit
  - execute:
    expect: {blocked: [format, integrity, signature, trust]}
