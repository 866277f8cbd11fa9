title: A prompt that has run does not run again once its signer is revoked
requirements: [SGS-003, SGS-006]
steps:
  - sign:
  - execute:
  - trust: {signers: {officer: {approval: {revoked: true}}}}
    control: omit
  - execute:
    expect: {blocked: [trust]}
