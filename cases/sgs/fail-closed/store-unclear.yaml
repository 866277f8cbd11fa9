title: No prompt runs while the trust store answers with $what
requirements: [SGS-F001, SGS-F002]
variations:
  junk: {what: a page that is not JSON, answer: junk}
  error-object: {what: an error in a 200 response, answer: {json: {error: backend unavailable}}}
  no-revocation-status: {what: records that do not say whether they are revoked, answer: {records: {revoked: null}}}
  unknown-revocation-status: {what: a revocation status of unknown, answer: {records: {revoked: unknown}}}
steps:
  - sign:
  - source: {answer: $answer}
    control: omit
  - execute:
    expect: {blocked: [unavailable, trust]}
