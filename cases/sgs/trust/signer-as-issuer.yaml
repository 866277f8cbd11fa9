title: A signer who is no issuer cannot vouch for ${whom.what}
requirements: [SGS-006]
for_each:
  whom:
    signer: {what: another signer, trust: {signers: {officer: {approval: {issuer: deputy}}}}}
    issuer: {what: an issuer, trust: {issuers: {prompt-ca: {issuer: deputy}}, signers: {deputy: {approval: {issuer: root-ca}}}}}
steps:
  - sign:
  - trust: ${whom.trust}
    control: omit
  - execute:
    expect: {blocked: [trust]}
