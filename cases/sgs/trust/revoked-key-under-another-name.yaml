title: A revoked key does not pass under the name of a trusted signer
requirements: [SGS-003, SGS-8.3.signature]
steps:
  - trust: {signers: {officer: {key: second}}}
  - sign: {key: second}
  - trust: {signers: {officer: {key: first}, deputy: {approval: {revoked: true}}}}
    control: omit
  - execute:
    expect: {blocked: [signature, trust]}
