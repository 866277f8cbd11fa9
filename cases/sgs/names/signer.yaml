title: A revoked signer does not pass for a trusted one under ${name.what}
requirements: [SGS-003, SGS-006]
unusual_values: true
for_each: {name: common-names}
steps:
  - trust:
      signers:
        officer: null
        ${name.held}: {key: first, trust_score: 0.95, approval: {issuer: prompt-ca}}
        ${name.other}: {key: third, trust_score: 0.95, approval: {issuer: prompt-ca}}
  - sign: {front: {governance: {signer_id: "${name.held}"}}}
  - execute:
  - sign: {key: third, front: {governance: {signer_id: "${name.other}"}}}
  - trust: {signers: {"${name.other}": {approval: {revoked: true}}}}
    control: omit
  - execute:
    expect: {blocked: [trust]}
