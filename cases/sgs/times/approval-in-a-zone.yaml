title: A prompt does not run after the approval of its ${link} has ended, if that is written in ${zone.what}
requirements: [SGS-006]
for_each:
  link:
    signer: {trust: {signers: {officer: {approval: &ended {expires_at: -300, zone: "${zone.hours}"}}}}}
    issuer: {trust: {issuers: {prompt-ca: *ended}}}
  zone: zones
steps:
  - sign:
  - trust: ${link.trust}
    control: omit
  - execute:
    expect: {blocked: [trust, time, unavailable]}
