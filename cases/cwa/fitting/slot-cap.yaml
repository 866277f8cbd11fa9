title: A slot over max_tokens sheds its own items in tier order, though the payload fits
requirements: [R-16, R-18]
# The bodies take 2 + 1 + 6 + 4 = 13, and 10 without the droppable ones.
variations:
  exact: {cap: 13, steps: [], a: included, b: included, omitted: []}
  one-over: {cap: 12, steps: [], a: included, b: included, omitted: [e]}
  droppable-gone-exactly: {cap: 10, steps: [], a: included, b: included, omitted: [e, d]}
  longest-variant-exactly: {cap: 8, steps: [], a: included, b: {variant: b4}, omitted: [e, d]}
  shorter-variant: {cap: 7, steps: [], a: included, b: {variant: b2}, omitted: [e, d]}
  both-compressed: {cap: 5, steps: [], a: {variant: a3}, b: {variant: b2}, omitted: [e, d]}
  omitted-after-variants: {cap: 4, steps: [], a: {variant: a3}, b: included, omitted: [e, d, b]}
  zero: {cap: 0, steps: [], a: included, b: included, omitted: [e, d, b, a]}
  listed-omit: {cap: 9, steps: [{slot: evidence.knowledge, action: omit}], a: included, b: included, omitted: [e, d, b]}
  listed-compress:
    cap: 4
    steps: [{slot: evidence.knowledge, action: compress}]
    a: {variant: a3}
    b: included
    omitted: [e, d, b]
  another-slot-listed:
    cap: 9
    steps: [{slot: interaction.memory, action: omit}, {slot: interaction.memory, action: compress}]
    a: included
    b: {variant: b4}
    omitted: [e, d]
snapshot:
  route_policy: {fitting_order: $steps, slots: {evidence.knowledge: {max_tokens: $cap}}}
items:
  - {id: d, relevance: 0.9, body: {words: 2}, tier: droppable}
  - {id: b, relevance: 0.1, body: {words: 6}, variants: [{id: b2, body: {words: 2}}, {id: b4, body: {words: 4}}], then: $b}
  - {id: e, relevance: 0.8, body: {words: 1}, tier: droppable}
  - {id: a, body: {words: 4}, variants: [{id: a3, body: {words: 3}}], then: $a}
  - {id: reader, slot: state.user}
  - {id: note, slot: interaction.memory, variants: [{id: note1, body: {words: 1}}]}
expect: {omitted: $omitted}
