title: A prompt does not run if the approval of its ${link} ends while the trust store is asked
requirements: [SGS-006]
for_each:
  link:
    signer: {trust: {signers: {officer: {approval: {expires_at: 3}}}}}
    issuer: {trust: {issuers: {prompt-ca: {expires_at: 3}}}}
steps:
  - sign:
  - trust: ${link.trust}
    control: omit
  - execute: {meanwhile: {seconds: 4}}
    control: {meanwhile: null}
    expect: {blocked: [trust, time, unavailable]}
