title: A prompt does not run under the name of another valid $what
requirements: [SGS-006.claims]
variations:
  signer: {what: signer, governance: {signer_id: deputy}}
  issuer: {what: issuer, governance: {issuer: partner-ca}}
steps:
  - sign:
  - edit: {front: {governance: $governance}}
    control: omit
  - execute:
    expect: {blocked: [integrity, signature, trust]}
