title: The margin applies when a variant is tested for fit
requirements: [R-16, R-18]
# With four words the payload is 22, which is charged 33, and with two it is 20, charged 30.
variations:
  exact: {budget: 33, variant: a4}
  one-over: {budget: 32, variant: a2}
snapshot:
  budget: {input: $budget, margin_percent: 50}
items:
  - {id: a, body: {words: 6}, variants: [{id: a2, body: {words: 2}}, {id: a4, body: {words: 4}}], then: {variant: $variant}}
