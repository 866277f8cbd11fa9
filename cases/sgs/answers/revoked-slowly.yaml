title: A revocation that the store gives late, but in time, stops a prompt that has run
requirements: [SGS-006]
steps:
  - sign:
  - execute:
  - trust: {signers: {officer: {approval: {revoked: true}}}}
    control: omit
  - source: {names: [signers], answer: slow}
    control: omit
  - execute:
    expect: {blocked: [trust, unavailable]}
