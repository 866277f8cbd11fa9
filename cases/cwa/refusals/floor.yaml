title: A payload that a floor keeps over the budget is refused, with the rows of what was shed
requirements: [R-16, R-17]
# 15 + 6 = 21 is the least that the floor allows.
variations:
  exact: {budget: 21, refused: null}
  one-over: {budget: 20, refused: slot_floor_over_budget}
snapshot:
  budget: {input: $budget}
  route_policy: {slots: {state.user: {min_tokens: 3}}}
items:
  - {id: a, slot: state.user, freshness: "2026-03-02T08:10:00Z"}
  - {id: b, slot: state.user}
  - {id: c, variants: [{id: c1, body: {words: 1}}]}
expect: {omitted: [b, c], refused: $refused}
