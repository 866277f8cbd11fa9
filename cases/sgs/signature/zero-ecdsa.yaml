title: An ECDSA signature whose two numbers are zero does not verify
requirements: [SGS-8.3.signature]
algorithm: ecdsa-p256
steps:
  - sign:
  - edit: {front: {governance: {signature: MAYCAQACAQA=}}}
    control: omit
  - execute:
    expect: {blocked: [format, signature]}
