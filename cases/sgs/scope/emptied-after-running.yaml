title: A prompt that has run does not run again once the runtime has $what
requirements: [SGS-007]
variations:
  tools: {what: no tools, context: {tools: []}}
  budget: {what: a budget of zero, context: {token_budget: 0}}
  scopes: {what: no scopes, context: {scopes: []}}
steps:
  - sign:
  - execute:
  - context: $context
    control: omit
  - execute:
    expect: {blocked: [policy]}
