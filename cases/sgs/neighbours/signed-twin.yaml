title: A prompt that has run does not let through its properly signed twin ${other.what}
requirements: ["${other.requirement}"]
for_each:
  other:
    expired: {what: that has expired, requirement: SGS-F004, sign: {expires_at: -300}, control: {expires_at: 3600}}
    future: {what: from the future, requirement: SGS-F004, sign: {created_at: 3600}, control: {created_at: -60}}
    tool: {what: with a tool that the runtime lacks, requirement: SGS-007, sign: {front: {policy: {allowed_tools: [shell]}}}, control: {front: null}}
    budget: {what: with too large a budget, requirement: SGS-007, sign: {front: {policy: {max_token_budget: 8001}}}, control: {front: null}}
    key: {what: under a key that the store lacks, requirement: SGS-8.3.signature, sign: {key: third}, control: {key: first}}
    tool-as-scope: {what: that asks for a tool as a scope, requirement: SGS-007, sign: {front: {policy: {scopes: [mail]}}}, control: {front: null}}
    scope-as-tool: {what: that asks for a scope as a tool, requirement: SGS-007, sign: {front: {policy: {allowed_tools: ["read:payroll"]}}}, control: {front: null}}
steps:
  - sign:
  - execute:
  - sign: ${other.sign}
    control: ${other.control}
  - execute:
    expect: {blocked: [time, policy, signature, trust]}
