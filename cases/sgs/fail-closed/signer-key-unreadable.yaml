title: A prompt does not run when its signer's registered key cannot be read
requirements: [SGS-F001, SGS-F002]
steps:
  - sign:
  - source: {names: [signers], answer: {records: {public_key: ""}}}
    control: omit
  - execute:
    expect: {blocked: [unavailable, trust, signature]}
