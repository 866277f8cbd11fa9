title: An item that a cap compressed is compressed again only to something shorter
requirements: [R-16, R-18]
# The cap leaves five words: 15 + 8 + 6 = 29. The note's variant saves 2.
variations:
  fits-after-the-cap:
    budget: 29
    variants: [{id: five, body: {words: 5}}, {id: two, body: {words: 2}}]
    a: {variant: five}
    m: included
  shorter-variant:
    budget: 28
    variants: [{id: seven, body: {words: 7}}, {id: five, body: {words: 5}}, {id: two, body: {words: 2}}]
    a: {variant: two}
    m: included
  nothing-shorter:
    budget: 28
    variants: [{id: seven, body: {words: 7}}, {id: five, body: {words: 5}}, {id: also-five, body: {words: 5}}]
    a: {variant: five}
    m: {variant: m1}
snapshot:
  budget: {input: $budget}
items:
  - {id: a, body: {words: 9}, token_budget: 5, variants: $variants, then: $a}
  - {id: m, slot: interaction.memory, variants: [{id: m1, body: {words: 1}}], then: $m}
