title: An item takes its shortest variant when none is enough, and the next is compressed only if needed
requirements: [R-16, R-18]
# 15 + 9 + 9 + 6 = 39. With c at its shortest, 35. Then a takes that to 33 or 30.
variations:
  one-item-is-enough: {budget: 35, a: included, c: {variant: z-two}, omitted: []}
  next-item-one-over: {budget: 34, a: {variant: a4}, c: {variant: z-two}, omitted: []}
  all-before-omission: {budget: 30, a: {variant: a1}, c: {variant: z-two}, omitted: []}
  omission-restores-nothing: {budget: 29, a: {variant: a1}, c: included, omitted: [c]}
snapshot:
  budget: {input: $budget}
items:
  - {id: a, relevance: 0.9, body: {words: 6}, variants: [{id: a1, body: {words: 1}}, {id: a4, body: {words: 4}}], then: $a}
  - {id: c, relevance: 0.1, body: {words: 6}, variants: [{id: c4, body: {words: 4}}, {id: z-two, body: {words: 2}}, {id: a-two, body: {words: 2}}, {id: c5, body: {words: 5}}], then: $c}
  - {id: b, variants: [{id: same, body: {words: 3}}, {id: longer, body: {words: 4}}]}
expect: {omitted: $omitted}
