title: A prompt that names ${claim.what} as its issuer does not run once ${change.what}
requirements: [SGS-006]
unusual_values: true
for_each:
  claim:
    anchor: {what: the anchor, name: root-ca}
    upper: {what: the issuer above its own, name: division-ca}
    partner: {what: another trusted one, name: partner-ca}
  change: distrust
steps:
  - sign: {front: {governance: {issuer: "${claim.name}"}}}
    control: {front: null}
  - trust: ${change.trust}
    control: omit
  - execute:
    expect: {blocked: [trust, signature, time, unavailable, format]}
