title: An item cap counts the body escaped in a wrapper and unescaped as system text
requirements: [R-3, R-16]
# The body is 1 token as it is and 5 escaped.
variations:
  system-exact: {wrap: system, cap: 1, omitted: []}
  escaped-exact: {wrap: "xml:example", cap: 5, omitted: []}
  escaped-one-over: {wrap: "xml:example", cap: 4, omitted: [a]}
snapshot:
  tokenizer: estimate-utf8/v1
  renderer: cwa-messages/v1
  profile:
    placement:
      - {slot: governance.instructions, wrap: system}
      - {slot: governance.examples, wrap: "xml:example"}
      - {slot: interaction.query, wrap: "xml:question"}
set: {/profile/placement/1/wrap: $wrap}
items:
  - {id: a, slot: governance.examples, body: "&&&&", token_budget: $cap}
expect: {omitted: $omitted}
