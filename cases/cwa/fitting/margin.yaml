title: The margin scales the payload's count, which is then rounded up
requirements: [R-16]
# The count is the words plus 18. 101 at 1% is 102.01, 99 is 99.99, and 100 at 10% is exactly 110.
variations:
  zero-exact: {words: 7, margin: 0, budget: 25, omitted: []}
  zero-one-over: {words: 7, margin: 0, budget: 24, omitted: [a]}
  hundred-exact: {words: 7, margin: 100, budget: 50, omitted: []}
  hundred-one-over: {words: 7, margin: 100, budget: 49, omitted: [a]}
  up-by-a-hair-exact: {words: 83, margin: 1, budget: 103, omitted: []}
  up-by-a-hair-one-over: {words: 83, margin: 1, budget: 102, omitted: [a]}
  almost-whole-exact: {words: 81, margin: 1, budget: 100, omitted: []}
  whole-product: {words: 82, margin: 10, budget: 110, omitted: []}
snapshot:
  budget: {input: $budget, margin_percent: $margin}
items:
  - {id: a, body: {words: $words}}
expect: {omitted: $omitted}
