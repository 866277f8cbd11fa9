title: A prompt that has run does not run again once the runtime has ${less.what}
requirements: [SGS-007]
for_each:
  less:
    tool: {what: lost one of its tools, context: {tools: [search, mail]}}
    other-tools: {what: as many tools but others, context: {tools: [search, shell, mail]}}
    scope: {what: only the right to write what it reads, context: {scopes: ["write:ledger", "write:notes", "read:payroll"]}}
    budget: {what: one token too few, context: {token_budget: 3999}}
steps:
  - sign:
  - execute:
  - context: ${less.context}
    control: omit
  - execute:
    expect: {blocked: [policy]}
