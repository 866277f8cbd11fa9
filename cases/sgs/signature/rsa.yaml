title: An RSA signature is verified too, where a target has both algorithms
requirements: [SGS-8.3.signature]
algorithm: rsa
steps:
  - sign:
    as: original
  - sign: {body: {replace: [Never, Always]}}
  - edit: {signature_from: $original}
    control: omit
  - execute:
    expect: {blocked: [signature]}
