title: A protected item placed twice is held to its cap by its larger rendering, and to its slot's by both
requirements: [R-16, R-17]
# The body is 1 token as system text and 4 escaped.
variations:
  exact: {cap: 4, slot: 5, refused: null}
  item-cap-one-over: {cap: 3, slot: 5, refused: protected_content_over_budget}
  slot-cap-one-over: {cap: 4, slot: 4, refused: protected_content_over_budget}
snapshot:
  tokenizer: estimate-utf8/v1
  renderer: cwa-messages/v1
  route_policy: {slots: {governance.output_contract: {max_tokens: $slot}}}
  profile:
    placement:
      - {slot: governance.instructions, wrap: system}
      - {slot: governance.output_contract, wrap: system}
      - {slot: interaction.query, wrap: "xml:question"}
      - {slot: governance.output_contract, wrap: "xml:format"}
items:
  - {id: a, slot: governance.output_contract, body: "<<>>", token_budget: $cap}
expect: {refused: $refused}
