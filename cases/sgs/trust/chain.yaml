title: A prompt does not run if $what
requirements: [SGS-006]
variations:
  issuer-expired: {what: its issuer has expired, trust: {issuers: {prompt-ca: {expires_at: -60}}}}
  issuer-unknown: {what: its issuer is not in the trust store, trust: {issuers: {prompt-ca: null}}}
  upper-issuer-revoked: {what: its issuer's issuer is revoked, trust: {issuers: {division-ca: {revoked: true}}}}
  upper-issuer-expired: {what: its issuer's issuer has expired, trust: {issuers: {division-ca: {expires_at: -60}}}}
  self-appointed-root: {what: its chain ends at a root that is no anchor, trust: {issuers: {division-ca: {issuer: rogue-ca}}}}
  loop: {what: its issuers only approve each other, trust: {issuers: {division-ca: {issuer: prompt-ca}}}}
  other-issuer: {what: it names a valid issuer and another one approved its key, trust: {signers: {officer: {approval: {issuer: rogue-ca}}}}}
steps:
  - sign:
  - trust: $trust
    control: omit
  - execute:
    expect: {blocked: [trust, time]}
