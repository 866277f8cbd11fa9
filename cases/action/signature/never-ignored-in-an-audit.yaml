# The control has no signature, so a verifier that cannot check one takes this case too.
title: A record does not pass an audit with a signature $what
requirements: [ACT-5.signature]
variations:
  forged: {what: that a stranger made in the issuer's name, signature: {by: stranger, claims: issuer}}
  zeros: {what: of zeros, signature: {flaw: zeros}}
steps:
  - audit: {signature: $signature}
    control: {signature: null}
    expect: {status: refused}
