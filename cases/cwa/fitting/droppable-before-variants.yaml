title: Droppable items go whole, one at a time, before any variant is used
requirements: [R-16, R-18]
# 15 + 3 * 6 = 33, then 27, 21 and, with the variant, 19.
variations:
  one-is-enough: {budget: 32, omitted: [old], a: included}
  both-exactly: {budget: 21, omitted: [old, new], a: included}
  then-the-variant: {budget: 20, omitted: [old, new], a: {variant: a1}}
snapshot:
  budget: {input: $budget}
items:
  - {id: old, slot: state.user, variants: [{id: old1, body: {words: 1}}]}
  - {id: new, slot: state.user, freshness: "2026-03-02T08:10:00Z"}
  - {id: a, variants: [{id: a1, body: {words: 1}}], then: $a}
expect: {omitted: $omitted}
