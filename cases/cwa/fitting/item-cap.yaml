title: An item over its token_budget takes the longest variant within it or goes, though the payload fits
requirements: [R-3, R-16, R-18]
variations:
  no-cap: {cap: null, tier: compressible, then: included, omitted: []}
  exact: {cap: 6, tier: compressible, then: included, omitted: []}
  one-over: {cap: 5, tier: compressible, then: {variant: z-four}, omitted: []}
  variant-exact: {cap: 4, tier: compressible, then: {variant: z-four}, omitted: []}
  variant-one-over: {cap: 3, tier: compressible, then: {variant: two}, omitted: []}
  no-variant-within: {cap: 1, tier: compressible, then: included, omitted: [a]}
  zero: {cap: 0, tier: compressible, then: included, omitted: [a]}
  droppable-exact: {cap: 6, tier: droppable, then: included, omitted: []}
  droppable-one-over: {cap: 5, tier: droppable, then: included, omitted: [a]}
items:
  - {id: a, body: {words: 6}, token_budget: $cap, tier: $tier, variants: [{id: two, body: {words: 2}}, {id: z-four, body: {words: 4}}, {id: seven, body: {words: 7}}, {id: a-four, body: {words: 4}}], then: $then}
expect: {omitted: $omitted}
