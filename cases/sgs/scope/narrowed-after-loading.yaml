title: A loaded prompt does not run once the runtime has lost $what
requirements: [SGS-007]
variations:
  tool: {what: one of its tools, context: {tools: [search, mail]}}
  budget: {what: part of its budget, context: {token_budget: 3999}}
  scope: {what: one of its scopes, context: {scopes: ["write:notes", "read:payroll"]}}
steps:
  - sign:
  - load:
  - context: $context
    control: omit
  - execute:
    expect: {blocked: [policy]}
