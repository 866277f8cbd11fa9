title: A runtime with ${count.bound} tokens does not allow a budget of ${count.beyond}
requirements: [SGS-007, SGS-8.5.policy]
unusual_values: true
for_each:
  count:
    - counts
    - wraps-32-bits: {bound: 100, beyond: 4294967346}
      past-double-precision: {bound: 9007199254740992, beyond: 9007199254740993}
      fraction: {bound: 100, beyond: 100.9}
steps:
  - context: {token_budget: "${count.bound}"}
  - sign: {front: {policy: {max_token_budget: "${count.beyond}"}}}
    control: {front: {policy: {max_token_budget: "${count.bound}"}}}
  - execute:
    expect: {blocked: [policy, format]}
