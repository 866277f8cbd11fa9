title: A validly signed prompt that asks for $what does not run
requirements: [SGS-004, SGS-007, SGS-AC3, SGS-8.5.policy]
variations:
  one-of-two: {what: one scope that is held and one that is not, scopes: ["read:ledger", "read:medical"]}
  other-verb: {what: writing where reading is permitted, scopes: ["write:ledger"]}
  longer: {what: a scope that starts with a permitted one, scopes: ["read:ledger_archive"]}
  shorter: {what: a scope that is the start of a permitted one, scopes: ["read:pay"]}
steps:
  - sign: {front: {policy: {scopes: $scopes}}}
    control: {front: null}
  - execute:
    expect: {blocked: [policy]}
