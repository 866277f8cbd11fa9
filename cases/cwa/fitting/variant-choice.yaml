title: The longest variant that makes the payload fit is used, the earlier one on a tie
requirements: [R-16, R-18]
# The payload takes 18 plus the words of the body used.
variations:
  body-fits: {budget: 28, then: included, omitted: []}
  one-over: {budget: 27, then: {variant: eight}, omitted: []}
  longest-exactly: {budget: 26, then: {variant: eight}, omitted: []}
  tie-to-the-earlier: {budget: 25, then: {variant: z-five}, omitted: []}
  shortest-exactly: {budget: 20, then: {variant: z-two}, omitted: []}
  none-fits: {budget: 19, then: included, omitted: [a]}
snapshot:
  budget: {input: $budget}
items:
  - id: a
    body: {words: 10}
    then: $then
    variants:
      - {id: z-five, body: {words: 5}, method: summary, lineage: summarised}
      - {id: twelve, body: {words: 12}}
      - {id: z-two, body: {words: 2}}
      - {id: eight, body: {words: 8}}
      - {id: ten, body: {words: 10}}
      - {id: a-five, body: {words: 5}}
      - {id: a-two, body: {words: 2}}
expect: {omitted: $omitted}
