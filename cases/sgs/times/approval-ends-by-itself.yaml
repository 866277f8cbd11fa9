title: A prompt that has run does not run again once the approval of its ${link} has ended
requirements: [SGS-006]
for_each:
  link:
    signer: {trust: {signers: {officer: {approval: {expires_at: 4}}}}}
    issuer: {trust: {issuers: {division-ca: {expires_at: 4}}}}
steps:
  - trust: ${link.trust}
    control: omit
  - sign:
  - execute:
    expect: {either: true}
  - wait: {seconds: 7}
    control: omit
  - execute:
    expect: {blocked: [trust, time]}
