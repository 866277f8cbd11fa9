title: Passages are shed from the lowest rank up, and only until the payload fits
requirements: [R-16]
# 15 + 7 + 5 + 6 = 33, then 28, 22 and 15. The reserved output is not taken from the input.
variations:
  exact: {budget: 33, omitted: []}
  one-over: {budget: 32, omitted: [c]}
  exact-after-one: {budget: 28, omitted: [c]}
  one-over-after-one: {budget: 27, omitted: [c, a]}
  protected-only: {budget: 15, omitted: [c, a, b]}
snapshot:
  budget: {input: $budget}
items:
  - {id: b, relevance: 0.9, body: {words: 4}}
  - {id: c, relevance: 0.1, body: {words: 2}}
  - {id: a}
expect: {omitted: $omitted}
