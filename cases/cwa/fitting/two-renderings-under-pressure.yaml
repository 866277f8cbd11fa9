title: Whether a variant is shorter goes by the larger rendering, and not by the sum of both
requirements: [R-16, R-18]
# Tokens as system text and escaped: the body 5 and 5, level 1 and 5, shorter 4 and 4.
# The system texts take 6 + 5, and the message 62 + 29 + 20 bytes, which are 28: 39 in all.
variations:
  exact: {budget: 39, variants: [{id: level, body: "&&&&"}], then: included, omitted: []}
  level-is-not-shorter: {budget: 38, variants: [{id: level, body: "&&&&"}], then: included, omitted: [a]}
  shorter-is-used:
    budget: 38
    variants: [{id: level, body: "&&&&"}, {id: shorter, body: Open until nine.}]
    then: {variant: shorter}
    omitted: []
snapshot:
  budget: {input: $budget}
  tokenizer: estimate-utf8/v1
  renderer: cwa-messages/v1
  route_policy: {tier_upgrades: {governance.examples: compressible}}
  profile:
    placement:
      - {slot: governance.instructions, wrap: system}
      - {slot: governance.examples, wrap: system}
      - {slot: governance.examples, wrap: "xml:example"}
      - {slot: interaction.query, wrap: "xml:question"}
items:
  - {id: a, slot: governance.examples, body: Open until nine p.m., variants: $variants, then: $then}
expect: {omitted: $omitted}
