title: A body rendered two ways is as large as its larger rendering, and its slot counts each as rendered
requirements: [R-16, R-18]
# Tokens as system text and escaped: the body 2 and 10, amp 1 and 5, plain 3 and 3.
variations:
  item-cap-exact: {cap: 10, rules: {}, then: included, omitted: []}
  item-cap-one-over: {cap: 9, rules: {}, then: {variant: amp}, omitted: []}
  variant-one-over: {cap: 4, rules: {}, then: {variant: plain}, omitted: []}
  no-variant-within: {cap: 2, rules: {}, then: included, omitted: [a]}
  slot-cap-exact: {cap: null, rules: {max_tokens: 12}, then: included, omitted: []}
  slot-cap-one-over: {cap: null, rules: {max_tokens: 11}, then: {variant: amp}, omitted: []}
  slot-cap-variant-exact: {cap: null, rules: {max_tokens: 6}, then: {variant: amp}, omitted: []}
snapshot:
  tokenizer: estimate-utf8/v1
  renderer: cwa-messages/v1
  route_policy: {tier_upgrades: {governance.examples: compressible}, slots: {governance.examples: $rules}}
  profile:
    placement:
      - {slot: governance.instructions, wrap: system}
      - {slot: governance.examples, wrap: system}
      - {slot: governance.examples, wrap: "xml:example"}
      - {slot: interaction.query, wrap: "xml:question"}
items:
  - {id: a, slot: governance.examples, body: "&&&&&&&&", token_budget: $cap, variants: [{id: plain, body: twelve bytes}, {id: amp, body: "&&&&"}], then: $then}
expect: {omitted: $omitted}
