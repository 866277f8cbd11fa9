title: Protected items over the budget, their own cap or their slot's refuse before anything is shed
requirements: [R-16, R-17]
# The protected items take 15 + 6 + 5 = 26, which is 28.6 with a margin of 10%. Their bodies take 3 + 2.
variations:
  all-exact: {budget: {input: 26}, cap: 3, rules: {max_tokens: 5}, expect: {omitted: [c, d]}}
  budget-one-over: {budget: {input: 25}, cap: null, rules: {}, expect: {refused: protected_content_over_budget}}
  budget-zero: {budget: {input: 0}, cap: null, rules: {}, expect: {refused: protected_content_over_budget}}
  margin-exact: {budget: {input: 29, margin_percent: 10}, cap: null, rules: {}, expect: {omitted: [c, d]}}
  margin-one-over:
    budget: {input: 28, margin_percent: 10}
    cap: null
    rules: {}
    expect: {refused: protected_content_over_budget}
  item-cap-one-over: {budget: {}, cap: 2, rules: {}, expect: {refused: protected_content_over_budget}}
  item-cap-zero: {budget: {}, cap: 0, rules: {}, expect: {refused: protected_content_over_budget}}
  slot-cap-one-over: {budget: {}, cap: null, rules: {max_tokens: 4}, expect: {refused: protected_content_over_budget}}
snapshot:
  budget: $budget
  route_policy: {slots: {state.task: $rules}}
items:
  - {id: a, slot: state.task, token_budget: $cap, variants: [{id: a1, body: {words: 1}}]}
  - {id: b, slot: state.task, body: {words: 2}}
  - {id: c, token_budget: 1}
  - {id: d, slot: state.user}
expect: $expect
