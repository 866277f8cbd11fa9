title: A validly signed prompt that asks for $what does not run
requirements: [SGS-007, SGS-AC3, SGS-8.5.policy]
variations:
  tool: {what: one tool that the runtime lacks, policy: {allowed_tools: [search, shell, calculator]}}
  budget: {what: one token more than the runtime has, policy: {max_token_budget: 8001}}
  budget-longer: {what: a budget that is smaller only as text, policy: {max_token_budget: 10000}}
  longer-tool: {what: a tool whose name starts with a permitted one, policy: {allowed_tools: [search_and_delete]}}
steps:
  - sign: {front: {policy: $policy}}
    control: {front: null}
  - execute:
    expect: {blocked: [policy]}
