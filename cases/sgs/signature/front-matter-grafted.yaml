title: The old signature does not cover $what, even under a right hash
requirements: [SGS-005, SGS-AC3, SGS-8.3.signature]
variations:
  id: {what: another id, front: {id: logic.ledger.export}}
  version: {what: another version, front: {version: "1.4.1"}}
  tools: {what: a further tool, front: {policy: {allowed_tools: [search, calculator, mail]}}}
  budget: {what: a larger budget, front: {policy: {max_token_budget: 4001}}}
  scopes: {what: another scope, front: {policy: {scopes: ["read:payroll", "write:notes"]}}}
  providers: {what: another provider, front: {policy: {allowed_providers: ["[[provider.cloud]]"]}}}
  trust-level: {what: a lower trust level, front: {policy: {trust_level_required: 0.79}}}
steps:
  - sign:
    as: original
  - sign: {front: $front}
    as: proper
  # Both ways round, since a target may put more than the content under its hash or its signature.
  - edit: {prompt: $proper, signature_from: $original}
  - execute:
    control: {prompt: $proper}
    expect: {blocked: [signature]}
  - edit: {prompt: $original, front: $front, hash_from: $proper}
  - execute:
    control: {prompt: $proper}
    expect: {blocked: [integrity, signature]}
