title: A prompt runs when the runtime has exactly what it asks for
requirements: [SGS-007.boundary]
steps:
  - context: {tools: [calculator, search], token_budget: 4000, scopes: ["write:notes", "read:ledger"]}
  - sign:
  - execute:
