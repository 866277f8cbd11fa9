title: A prompt beyond its scope is denied every time, and no model is asked
requirements: [SGS-PDP-001, SGS-PDP-002, SGS-AC2]
steps:
  - sign:
  - context: {scopes: ["read:ledger"]}
    control: omit
  - execute: {times: 12}
    expect: {blocked: [policy]}
