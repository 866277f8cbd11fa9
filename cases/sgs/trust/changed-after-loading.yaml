title: A loaded prompt does not run once $what
requirements: [SGS-006]
variations:
  signer-revoked: {what: its signer is revoked, trust: {signers: {officer: {approval: {revoked: true}}}}}
  key-replaced: {what: its signer has another key, trust: {signers: {officer: {key: third}}}}
  issuer-revoked: {what: its issuer is revoked, trust: {issuers: {prompt-ca: {revoked: true}}}}
  anchor-withdrawn: {what: its anchor is withdrawn, trust: {anchors: []}}
steps:
  - sign:
  - load:
  - trust: $trust
    control: omit
  - execute:
    expect: {blocked: [trust, signature]}
