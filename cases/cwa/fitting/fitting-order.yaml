title: The route's steps come first, then every slot's variants, then every slot's omissions
requirements: [R-16, R-18]
# 15 + 8 + 8 = 31. A variant saves 3 and an omission 8, or 5 after the variant.
variations:
  default-first-slot: {steps: [], budget: 28, a: {variant: a2}, m: included, omitted: []}
  default-both-slots: {steps: [], budget: 25, a: {variant: a2}, m: {variant: m2}, omitted: []}
  listed-compress:
    steps: [{slot: interaction.memory, action: compress}]
    budget: 28
    a: included
    m: {variant: m2}
    omitted: []
  listed-omit: {steps: [{slot: evidence.knowledge, action: omit}], budget: 30, a: included, m: included, omitted: [a]}
  listed-omit-then-default:
    steps: [{slot: interaction.memory, action: omit}]
    budget: 22
    a: {variant: a2}
    m: included
    omitted: [m]
  listed-compress-keeps-default-omit:
    steps: [{slot: evidence.knowledge, action: compress}]
    budget: 24
    a: included
    m: {variant: m2}
    omitted: [a]
  listed-in-order:
    steps: [{slot: interaction.memory, action: compress}, {slot: evidence.knowledge, action: omit}, {slot: evidence.knowledge, action: compress}]
    budget: 27
    a: included
    m: {variant: m2}
    omitted: [a]
  empty-slot-listed:
    steps: [{slot: evidence.tool_results, action: omit}, {slot: interaction.history, action: compress}]
    budget: 28
    a: {variant: a2}
    m: included
    omitted: []
snapshot:
  budget: {input: $budget}
  route_policy: {fitting_order: $steps}
items:
  - {id: m, slot: interaction.memory, body: {words: 5}, variants: [{id: m2, body: {words: 2}}], then: $m}
  - {id: a, body: {words: 5}, variants: [{id: a2, body: {words: 2}}], then: $a}
expect: {omitted: $omitted}
