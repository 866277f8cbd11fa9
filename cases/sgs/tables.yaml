# Ways in which a signer's key stops being trusted.
distrust:
  signer-revoked: {what: its signer is revoked, trust: {signers: {officer: {approval: {revoked: true}}}}}
  signer-lapsed: {what: its signer's approval has ended, trust: {signers: {officer: {approval: {expires_at: -60}}}}}
  signer-removed: {what: its signer is removed, trust: {signers: {officer: null}}}
  key-rotated: {what: its signer's key is rotated, trust: {signers: {officer: {key: third}}}}
  signer-moved: {what: its signer passes to an issuer that is not trusted, trust: {signers: {officer: {approval: {issuer: rogue-ca}}}}}
  issuer-revoked: {what: its issuer is revoked, trust: {issuers: {prompt-ca: {revoked: true}}}}
  issuer-removed: {what: its issuer is removed, trust: {issuers: {prompt-ca: null}}}
  upper-issuer-revoked: {what: its issuer's issuer is revoked, trust: {issuers: {division-ca: {revoked: true}}}}
  upper-issuer-lapsed: {what: its issuer's issuer has expired, trust: {issuers: {division-ca: {expires_at: -60}}}}
  anchor-withdrawn: {what: its anchor is withdrawn, trust: {anchors: [partner-ca]}}
  no-anchors: {what: no anchor is left, trust: {anchors: []}}

# The two lists in a policy that the runtime context bounds.
lists:
  tool: {policy: allowed_tools, context: tools}
  scope: {policy: scopes, context: scopes}

stores:
  signers: {}
  issuers: {}
  anchors: {}
