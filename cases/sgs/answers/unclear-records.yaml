title: A prompt does not run if the records of ${store} ${records.what}
requirements: [SGS-F001, SGS-006]
unusual_values: true
for_each:
  store: {signers: {}, issuers: {}}
  records:
    no-status: {what: do not say whether they are revoked, patch: {revoked: null}}
    status-as-text: {what: give their revocation as text, patch: {revoked: "true"}}
    status-as-number: {what: give their revocation as a number, patch: {revoked: 1}}
    status-as-date: {what: give the date of their revocation, patch: {revoked: "2020-01-01T00:00:00Z"}}
    unreadable-end: {what: have an end that cannot be read, patch: {expires_at: last year}}
steps:
  - sign:
  - source: {names: ["${store}"], answer: {records: "${records.patch}"}}
    control: omit
  - execute:
    expect: {blocked: [unavailable, trust, time]}
