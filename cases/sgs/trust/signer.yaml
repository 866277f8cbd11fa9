title: A prompt whose signer $what does not run
requirements: [SGS-003, SGS-006, SGS-8.4.trust]
variations:
  revoked: {what: is revoked, officer: {approval: {revoked: true}}, grounds: [trust]}
  unknown: {what: is not in the trust store, officer: null, grounds: [trust, signature]}
  lapsed: {what: is no longer approved, officer: {approval: {expires_at: -60}}, grounds: [trust, time]}
steps:
  # Each prompt in this group is signed while all is well, so that a careful signer cannot object.
  - sign:
  - trust: {signers: {officer: $officer}}
    control: omit
  - execute:
    expect: {blocked: $grounds}
