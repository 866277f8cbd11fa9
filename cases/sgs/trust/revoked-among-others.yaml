title: One signer's good standing does not cover another of the same issuer
requirements: [SGS-003]
steps:
  - sign:
    as: officers
  - sign: {key: second, front: {id: logic.ledger.export, governance: {signer_id: deputy}}}
    as: deputys
  - trust: {signers: {deputy: {approval: {revoked: true}}}}
    control: omit
  - execute: {prompt: $officers}
  - execute: {prompt: $deputys}
    expect: {blocked: [trust]}
